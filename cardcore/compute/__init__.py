"""Plans, the two machines that run them, and work on several cores. It knows no poker."""

"""Long work, shared among the device's cores. It knows no poker."""

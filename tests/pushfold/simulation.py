"""Runs `simulation.js`, which is in JavaScript since it takes millions of deals."""

import json
import subprocess
from pathlib import Path


def simulate(chart, table, deals):
    """Each seat's average, and the most that one gains by changing its ranges."""
    given = json.dumps({"chart": chart, "table": table, "deals": deals})
    command = ["node", Path(__file__).with_suffix(".js")]
    found = json.loads(
        subprocess.run(command, input=given, text=True, check=True, stdout=subprocess.PIPE).stdout
    )
    return found["values"], max(found["gains"])

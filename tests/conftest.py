"""Property tests try the same examples on every run, and never watch the clock."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(params=["integers", "wasmtime"])
def each_machine(request, monkeypatch):
    """Every count in the test runs on that machine, however small or large it is."""
    from cardcore.compute.integers import IntegerMachine
    from cardcore.compute.machines import Chooser
    from cardcore.compute.wasm.native import machine_for

    def choose(self, plan, effort):
        return IntegerMachine() if request.param == "integers" else machine_for(plan)

    monkeypatch.setattr(Chooser, "choose", choose)

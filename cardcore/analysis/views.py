"""The one list of views. The page's routes, the command line and the library all read it."""

from collections.abc import Callable, Generator, Mapping
from functools import wraps
from types import MethodType
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, get_args

import cardcore.analysis.decide
import cardcore.analysis.explain
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import Unavailable, UnavailableError, View
from cardcore.support.parameters import Parameter, parameters
from cardcore.support.work import Progress, Work, finish, within

if TYPE_CHECKING:
    import cardcore.analysis.decide.all_in
    import cardcore.analysis.decide.bet
    import cardcore.analysis.decide.bluffs
    import cardcore.analysis.decide.call
    import cardcore.analysis.decide.calling
    import cardcore.analysis.decide.decision
    import cardcore.analysis.decide.twice
    import cardcore.analysis.explain.classes
    import cardcore.analysis.explain.counted
    import cardcore.analysis.explain.curves
    import cardcore.analysis.explain.endings
    import cardcore.analysis.explain.groups
    import cardcore.analysis.explain.hands
    import cardcore.analysis.explain.heat_map
    import cardcore.analysis.explain.next_card
    import cardcore.analysis.explain.streets

P = ParamSpec("P")
V = TypeVar("V", bound=View)


class Entry(Generic[P, V]):
    """A view's function. Its parameters after the study are the view's options, everywhere.

    `load` gives the function, so that a module is imported only for a view that is used.
    `letter` opens the view in a link. `flag` is the option that asks for it on the command line
    even without `--explain`, which gives the others if it `explains`. Of two boards a view is given
    one alone, unless it is about the `whole_pot`.
    """

    def __init__(
        self,
        load: Callable[[], Callable[Concatenate[Study, P], Work[V] | V]],
        letter: str = "",
        flag: str = "",
        explains: bool = True,
        whole_pot: bool = False,
    ) -> None:
        self._load, self.letter, self.flag, self.explains = load, letter, flag, explains
        self.whole_pot = whole_pot

    @property
    def kind(self) -> type[V]:
        """The class of its value."""
        returned = self._load().__annotations__["return"]
        kind: type[V] = (get_args(returned) or [returned])[-1]
        return kind

    @property
    def options(self) -> dict[str, Parameter]:
        _, *options = parameters(self._load()).items()
        return dict(options)

    def work(self, study: Study, *args: P.args, **options: P.kwargs) -> Work[V]:
        if not self.whole_pot:
            study = yield from within(study.on_one_board(), 0, 0)
        made = self._load()(study, *args, **options)
        return (yield from made) if isinstance(made, Generator) else made

    def attempt(self, study: Study, options: Mapping[str, Any]) -> Work[V | Unavailable]:
        """The view, or why there is none."""
        work: Callable[..., Work[V]] = self.work
        try:
            return (yield from work(study, **options))
        except UnavailableError as reason:
            return Unavailable(str(reason))

    def __get__(self, views: "Views", owner: type) -> Callable[P, V]:
        """As a method of `Views`, it does all the work."""

        @wraps(self._load())
        def method(views: Views, /, *args: P.args, **options: P.kwargs) -> V:
            return finish(self.work(views.study, *args, **options), views.progress)

        return MethodType(method, views or owner)


class Views:
    """A result's views, from one seat. One that makes no sense in the spot raises `InputError`."""

    hands = Entry(lambda: cardcore.analysis.explain.hands.hands_now, "h")
    endings = Entry(lambda: cardcore.analysis.explain.endings.endings, "e")
    next_card = Entry(lambda: cardcore.analysis.explain.next_card.next_card, "n")
    streets = Entry(lambda: cardcore.analysis.explain.streets.streets, whole_pot=True)
    heat_map = Entry(lambda: cardcore.analysis.explain.heat_map.heat_map, "r", whole_pot=True)
    groups = Entry(lambda: cardcore.analysis.explain.groups.hit_groups)
    classes = Entry(lambda: cardcore.analysis.explain.classes.hand_classes)
    curves = Entry(lambda: cardcore.analysis.explain.curves.curves, whole_pot=True)
    decide = Entry(lambda: cardcore.analysis.decide.decision.decide, explains=False, whole_pot=True)
    call = Entry(lambda: cardcore.analysis.decide.call.call, "c", flag="bet", whole_pot=True)
    calling = Entry(
        lambda: cardcore.analysis.decide.calling.calling_hands,
        flag="calling",
        explains=False,
        whole_pot=True,
    )
    bet = Entry(
        lambda: cardcore.analysis.decide.bet.bet, flag="size", explains=False, whole_pot=True
    )
    all_in = Entry(lambda: cardcore.analysis.decide.all_in.all_in, explains=False, whole_pot=True)
    twice = Entry(
        lambda: cardcore.analysis.decide.twice.run_twice,
        flag="twice",
        explains=False,
        whole_pot=True,
    )
    read = Entry(
        lambda: cardcore.analysis.decide.bluffs.read_check, "b", flag="bluffs", whole_pot=True
    )
    counted = Entry(lambda: cardcore.analysis.explain.counted.how_counted, "m", whole_pot=True)

    def __init__(self, study: Study, progress: Progress | None) -> None:
        self.study, self.progress = study, progress

    def __repr__(self) -> str:
        return f"<Views of {self.study.name(self.study.seat)}: {', '.join(VIEWS)}>"


VIEWS: dict[str, Entry[..., Any]] = {
    name: entry for name, entry in vars(Views).items() if isinstance(entry, Entry)
}

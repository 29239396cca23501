"""The Equity view as its tests drive it: by the names and roles that a reader meets."""

from playwright.sync_api import FrameLocator, Locator, Page, expect

from cardcore.publish.envelope import write_link

EXAMPLE_FIGURES = ["46.21%", "53.79%"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def spot_link(*players: str, **fields: str) -> str:
    """A link to a spot with no figures. `fields` go by their names in docs/links.md."""
    seats = {f"p{seat}": text for seat, text in enumerate(players, 1)}
    return write_link("equity", {"n": str(len(players))} | seats | fields)


class EquityPage:
    def __init__(self, page: Page, frame: FrameLocator | None = None) -> None:
        self.page = page
        self.view = (frame or page).locator("cc-equity-view")
        self.answer = self.view.get_by_role("region", name="Seats and equity")
        self.method = self.answer.locator(".method")
        self.figures = self.answer.locator(".seat .figure")
        self.panel = self.view.get_by_role("tabpanel")
        self.deck = self.view.get_by_role("toolbar", name="Deck")

    def open(self, fragment: str) -> None:
        """Open a link afresh, but without reloading, so that Python stays loaded."""
        self.page.evaluate(
            """async ([elsewhere, fragment]) => {
                for (const hash of [elsewhere, fragment]) {
                    location.hash = hash;
                    await new Promise((go) => addEventListener("hashchange", go, {once: true}));
                }
            }""",
            [spot_link("", "", t="Between tests"), fragment],
        )

    def open_spot(self, *players: str, **fields: str) -> None:
        self.open(spot_link(*players, **fields))

    def seat(self, number: int) -> Locator:
        return self.answer.get_by_role("listitem").nth(number - 1)

    def box(self, label: str) -> Locator:
        return self.view.get_by_role("textbox", name=label, exact=True)

    def button(self, name: str) -> Locator:
        return self.view.get_by_role("button", name=name, exact=True)

    def menu(self, name: str) -> Locator:
        return self.view.get_by_role("combobox", name=name)

    def tab(self, name: str) -> Locator:
        return self.view.get_by_role("tab", name=name)

    def show(self, name: str) -> Locator:
        """Open a panel."""
        self.tab(name).click()
        return self.panel

    def settle(self) -> None:
        """Wait until the open panel has all its answers."""
        expect(self.view.locator('[data-phase="done"]')).to_have_count(1)
        expect(self.view.locator('[aria-busy="true"], [data-stale]')).to_have_count(0)
        expect(self.panel).not_to_contain_text("Loading…")

    def card(self, name: str) -> Locator:
        return self.deck.locator(f'[data-card="{name}"]')

    def pick(self, cards: str) -> None:
        for name in cards.split():
            self.card(name).click()

    def expect_phase(self, phase: str) -> None:
        expect(self.answer).to_have_attribute("data-phase", phase)

    def expect_figures(self, *figures: str) -> None:
        """Wait for the final figures, and not an estimate, a link's claim or the last spot's."""
        self.expect_phase("done")
        expect(self.figures).to_have_text(list(figures))

    def expect_no_figures(self) -> None:
        expect(self.figures.filter(has_text="%")).to_have_count(0)

    def expect_texts(self, *players: str) -> None:
        boxes = self.answer.locator(".seat textarea")
        expect(boxes).to_have_count(len(players))
        for seat, text in enumerate(players):
            expect(boxes.nth(seat)).to_have_value(text)

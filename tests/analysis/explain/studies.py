"""Views from text, as the tests ask for them."""

from cardcore import calculate


def explain(*players, seat=1, **options):
    return calculate(players, **options).explain(seat)


def by(rows, field):
    return {getattr(row, field): row for row in rows}


def points(share):
    return round(100 * share, 2)

"""What things cost in Preferans: the three conventions, and the rules that clubs differ on."""

GAME = {6: 2, 7: 4, 8: 6, 9: 8, 10: 10}  # in the pool, by the contract's level
DOUBLED = {level: 2 * price for level, price in GAME.items()}
HALVED = {level: price // 2 for level, price in GAME.items()}
MISERE_MADE = 10
WHISTS_IN_POINT = 10  # what a point in the mountain is worth at the end

DUTY = {6: 4, 7: 2, 8: 1, 9: 1, 10: 1}  # the tricks that the defence owes

# The house rules. Of the progressions and the tens, the first is the usual one.
PROGRESSIONS = {"1-2-3": (1, 2, 3), "1-2-4": (1, 2, 4), "flat": (1,)}
WHISTED, CHECKED = TENS = ("whisted", "checked")
SHARED, GREEDY = SHARINGS = ("shared", "greedy")
HIGHEST_TARGET = 999


class Sochi:
    undertrick = GAME  # in the declarer's mountain
    misere_trick = 10
    defence_trick = GAME  # in whists
    consolation = GAME  # in whists, for each undertrick
    missing_trick = GAME  # in a whister's mountain
    sharing = GREEDY
    all_pass_trick = 1
    all_pass_for_whists = False  # and then the talon stays closed
    pool_weight = 1  # a point in the pool, in points of the mountain
    common_pool = False  # the pools count together towards the end


class Leningrad(Sochi):
    undertrick = DOUBLED
    misere_trick = 20
    defence_trick = DOUBLED
    consolation = DOUBLED
    sharing = SHARED
    all_pass_trick = 2
    pool_weight = 2
    common_pool = True


class Rostov(Sochi):
    consolation = dict.fromkeys(GAME, 10)
    missing_trick = HALVED
    sharing = SHARED
    all_pass_trick = 5
    all_pass_for_whists = True


CONVENTIONS = {"leningrad": Leningrad, "sochi": Sochi, "rostov": Rostov}


class House:
    """What a table agrees on before the first deal. A `target` of 0 is a pool with no set end."""

    def __init__(
        self,
        convention: str = "leningrad",
        target: int = 0,
        progression: str = "1-2-3",
        ten: str = WHISTED,
        sharing: str = "",
    ) -> None:
        self.convention = convention
        self.prices = CONVENTIONS[convention]
        self.target = target
        self.progression = progression
        self.ten = ten
        self.sharing = sharing or self.prices.sharing

    def all_pass_factor(self, earlier: int) -> int:
        """All-pass grows dearer with each since the last made contract, up to the last step."""
        steps = PROGRESSIONS[self.progression]
        return steps[min(earlier, len(steps) - 1)]

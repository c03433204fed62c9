from housebowl.kit import Rule


class Mud(Rule):
    name = "mud"

    def on_test(self, game, test):
        test.add(-1, "mud")

"""What `help` shows."""

from housebowl.cli.terminal.board import KEY, RARER_KEY

HELP = f"""\
Answer with a number from the menu, or with its words: E9, yes, blitz F8, end.

An order plays a whole action. It starts on the player's square and lists every
step. The referee rolls, and asks about any choice that the order leaves open.
  F8 E9 D10        move               F8#G8            block
  F8 E9 #D10       blitz              F8 E9 xD10       foul
  F8 E9 pK8        pass               F8 E9 hD10       hand off
  F8 u             stand up           F8 E9 ...        move, and keep going
  F8#G8 >H8f       block, push to H8 and follow up
  F8 E9 (?t?)      move, with a team re-roll if the step's roll fails
  @end             end the turn       @concede:red     give up the match

Name a far square to be offered the safest route there, with its chance.
  F8 K10           move to K10        F8 J8 #K8        go to J8 and blitz
  F8 H5 K10        go by way of H5    K10              go on, in mid-action

With real dice, give each roll as it fell: 4, 3+4, 7, or block dice such as PD
(A attacker down, B both down, P pushed, ! stumbles, D defender down).
An order may carry its dice: F8 E9z1(5) #D10 (P)C11f

Commands
  board            draw the position with its whole legend, and ask again
  team [KEY]       a team's players, with stats and skills
  info F8          one player, by square or as red.7, or what else is on a square
  paths F8         where he can go, and how safely; add reroll to count one
  paths F8 K10     the safest route, without playing it
  peek             see your own secrets, while the others look away
  log              the match so far, in notation
  quit             leave; the match is saved

The board
  {KEY}
  {RARER_KEY}
  + or a number: on offer. Any other sign on a square is explained by board."""

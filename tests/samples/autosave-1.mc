[M2] (lifescope)
#R B3/S23
#G 12
#N Doodle
#C lifescope autosave 1
#C A line beside a glider.
$$$$$$.....*$......*$
....***$$$....****$
4 0 1 0 2
5 0 3 0 0
$$$******$
4 0 0 5 0
5 6 0 0 0
6 0 0 4 7

"""Small tables for the tests to sit down at."""

OSZUST = """
game oszust
hand A 5h 9c 2d 3d Ks
hand B 7c 8s Kd 4s
hand C 6c 4d 6d Jh
pile 7h
turn A
"""

# The seven of hearts is about to open a race, which B and C can both win.
KABU = """
game kabu
hand A 7h Ks 3c 9c
hand B 7c Kh Td Ad
hand C 7s 8d Qc 4s
deck 2h 9d Kc 6c 5d X Ah 3h Jd
turn A

A draw
"""

MAKAO = """
game makao
hand A 5h 9c 6d
hand B 7h 8s Td
hand C 6c 9d 5s
deck 8c 7d Ts 9s
pile 9h
turn A
"""

# Ania lies once and is caught, Bartek passes a podkład off, and Celina is honest and goes out.
OSZUST_PLAYED = """
game oszust
hand A 5h 9c 2d 3d Ks
hand B 7c 8s Kd 4s
hand C 6h Jh 2h
pile 7h
turn C

C play 6h
A play 5h
B play 8s Kd
C play Jh
A play 9c
B check
B play 7c
C play 2h
"""

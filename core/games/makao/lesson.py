"""Makao's lesson: a long hand that holds every special card."""

from core.engine.teaching.lessons.lesson import Lesson, LessonStep

LESSON = Lesson(
    opening="""
        hand A 9h Qd 2s 4s Js Ks As 6d Td
        hand B 9c 2c 5h
        pile 7h
        deck 8c Kh 6s 9d 7d 3c 3d 5c 5d X 4c 6c 7c Tc Jc Qc Kc Ac 2d 4d 8d Jd Kd Ad 2h 3h 4h 6h 8h Th Jh Qh Ah
        turn A
    """,
    steps=(
        LessonStep("goal"),
        LessonStep("match", "play 9h", then=("B play 9c",)),
        LessonStep("queen", "play Qd", then=("B play 2c",)),
        LessonStep("catch", "catch B"),
        LessonStep("penalty", "play 2s", then=("B draw",)),
        LessonStep("four", "play 4s", then=("B pass",)),
        LessonStep("jack", "play Js ask 5", then=("B play 5c",)),
        LessonStep("draw", "draw"),
        LessonStep("joker", "play X as 5h", then=("B play Kh",)),
        LessonStep("kings", "play Ks", then=("B play 6s",)),
        LessonStep("ace", "play As ask d", then=("B play 9d",)),
        LessonStep("call", "play 6d makao", then=("B play 7d",)),
        LessonStep("last", "play Td"),
    ),
)

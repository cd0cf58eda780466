"""Kabu's lesson: one round, in which every card of a bad hand is replaced or thrown."""

from core.engine.teaching.lessons.lesson import Lesson, LessonStep

LESSON = Lesson(
    opening="""
        rules rounds=1
        hand A 5h Jc 9c 8s
        hand B As Kh 4d 3c
        deck 2d 5d Qh 3h 6c 4s 7c Tc Kc Ac 3d 6d 7d 8d 9d Td Jd Qd Kd 2h 4h 6h 7h 8h 9h Th Jh Ah 2s 3s 5s X
        phase peek
        turn A
        B peek 3 4
        B ready
    """,
    steps=(
        LessonStep("goal"),
        LessonStep("points"),
        LessonStep("peek", "peek 1 2"),
        LessonStep("ready", "ready"),
        LessonStep("draw", "draw"),
        LessonStep("keep", "keep 2", then=("B draw", "B discard")),
        LessonStep("throw", "throw A1"),
        LessonStep("miss", "draw"),
        LessonStep("power", "discard"),
        LessonStep("look", "look B2"),
        LessonStep("swap", "swap A3 B2", then=("B draw", "B keep 1")),
        LessonStep("take", "take 4", then=("B draw", "B discard")),
        LessonStep("call", "kabu", then=("B draw", "B keep 2", "timeout")),
    ),
    short_game={"rounds": 1},
)

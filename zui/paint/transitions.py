"""How a widget fades, scales or slides as it comes and goes."""

from zui.base.pose import AT_REST, Pose, TransitionName

SLIDES = {"slide": (0, 1), "slide_up": (0, 1), "slide_down": (0, -1)}
SLIDES |= {"slide_left": (1, 0), "slide_right": (-1, 0)}
SLIDE_UNITS = 32
SMALLEST = 0.88
ABSENT = Pose(zoom=(0, 0))


def pose_at(transition: TransitionName, presence: float) -> Pose:
    """Return the pose of a widget that is `presence`, from 0 to 1, of the way in."""
    if not 0 < presence < 1:
        return AT_REST if presence >= 1 else ABSENT
    away = (1 - presence) ** 2
    across, down = SLIDES.get(transition, (0, 0))
    reach = away * SLIDE_UNITS
    zoom = 1 - away * (1 - SMALLEST) if transition == "scale" else 1
    return Pose((across * reach, down * reach), 0, (zoom, zoom), (1, 1, 1, 1 - away))

"""A board's plan as a frame holds it, and back."""

from functools import lru_cache
from typing import Any

from builder.engine.boards import BoardPlan, Jump, Place, Plan, TrackPlan
from builder.tables.frame import FrameZone


@lru_cache(maxsize=4)
def plan_fields(plan: Plan) -> Any:
    """To add to its zone. Kept, since frames are built and compared many times a second."""
    if isinstance(plan, BoardPlan):
        return {"plan": {**plan._asdict(), "missing": list(plan.missing)}}
    path = {
        "places": [{**place._asdict(), "signs": list(place.signs)} for place in plan.places],
        "ways": [list(way) for way in plan.ways],
        "jumps": [jump._asdict() for jump in plan.jumps],
    }
    return {"path": path}


def plan_in(zone: FrameZone) -> Plan | None:
    def fields(part: Any) -> dict[str, Any]:
        return {key: tuple(v) if isinstance(v, list) else v for key, v in part.items()}

    if path := zone.get("path"):
        return TrackPlan(
            tuple(Place(**fields(place)) for place in path["places"]),
            tuple((source, target) for source, target in path["ways"]),
            tuple(Jump(**jump) for jump in path["jumps"]),
        )
    return BoardPlan(**fields(zone["plan"])) if "plan" in zone else None

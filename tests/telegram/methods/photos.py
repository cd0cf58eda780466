"""Methods about people's profile photos. Each has three sizes, of which the test gives the smallest."""

from tests.telegram.errors import bad_request, bug
from tests.telegram.world import World

WIDTHS = (160, 320, 640)


def get_user_profile_photos(world: World, *, user_id: int, offset: int = 0, limit: int = 100):
    if not 1 <= limit <= 100:
        raise bug("limit must be between 1 and 100")
    if user_id not in world.users:
        raise bad_request("user not found")
    sizes = [
        {
            "file_id": f"{user_id}-{width}",
            "file_unique_id": f"u{user_id}-{width}",
            "width": width,
            "height": width,
        }
        for width in WIDTHS
    ]
    photos = [] if world.users[user_id].photo is None else [sizes]
    return {"total_count": len(photos), "photos": photos[offset:][:limit]}


def get_file(world: World, *, file_id: str):
    if content_at(world, f"photos/{file_id}.jpg") is None:
        raise bad_request("wrong file_id or the file is temporarily unavailable")
    return {"file_id": file_id, "file_unique_id": f"u{file_id}", "file_path": f"photos/{file_id}.jpg"}


def content_at(world: World, path: str):
    """A larger size is as much larger as its area."""
    for user in world.users.values():
        for width in WIDTHS:
            if user.photo is not None and path == f"photos/{user.id}-{width}.jpg":
                return user.photo * (width // WIDTHS[0]) ** 2
    return None

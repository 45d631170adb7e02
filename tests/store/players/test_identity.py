from omaha.profile import Profile
from omaha.store.players import profiles
from omaha.store.players.identity import Identity, identify, ids_of, resolve
from omaha.store.schema.players import aliases, devices


def test_a_device_leads_to_its_player_and_an_alias_to_todays_id(database):
    row = {"browser": "", "seen_at": 0, "changed_at": 0}
    with database.writing.begin() as connection:
        for device, player_id in ("first", None), ("desk", "first"):
            connection.execute(devices.insert(), {"id": device, "player_id": player_id, **row})
        connection.execute(aliases.insert(), {"alias": "desk", "player_id": "first"})

        assert identify(connection, "new") == Identity("new", "new")
        assert identify(connection, "desk").ids == ids_of(connection, "first") == ("first", "desk")
        assert identify(connection, "first") is None
        assert resolve(connection, ["desk", "new"]) == {"desk": "first", "new": "new"}


def test_a_portrait_is_found_by_any_id_that_its_player_has_had(database):
    with database.writing.begin() as connection:
        profiles.save(connection, "first", Profile(name="ليلى", picture="owl"))
        connection.execute(aliases.insert(), {"alias": "desk", "player_id": "first"})

        found = profiles.portraits(connection, ["first", "desk", "new"])
        assert found == {"first": ("ليلى", "owl"), "desk": ("ليلى", "owl"), "new": ("", None)}

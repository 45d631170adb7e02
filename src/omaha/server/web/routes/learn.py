"""Lessons, drills and the rules' examples. The learner's progress is in their profile."""

from starlette.requests import Request

from omaha.coach.course import catalogue
from omaha.coach.course.catalogue import Address, Course
from omaha.coach.course.examples import Examples, examples
from omaha.coach.course.tasks import Attempt, Mark, Task
from omaha.server.web.asking import ask_worker
from omaha.server.web.endpoints import Endpoint


async def course(request: Request) -> Course:
    return await ask_worker(request, "lessons", catalogue.course)


async def task(request: Request, at: Address) -> Task:
    return await ask_worker(request, "lessons", catalogue.task, at)


async def mark(request: Request, at: Address, body: Attempt) -> Mark:
    return await ask_worker(request, "lessons", catalogue.mark, at, body)


async def rules(request: Request) -> Examples:
    return await ask_worker(request, "lessons", examples)


routes = [
    Endpoint("GET", "/api/learn", course),
    Endpoint("GET", "/api/learn/task", task),
    Endpoint("POST", "/api/learn/mark", mark),
    Endpoint("GET", "/api/rules", rules),
]

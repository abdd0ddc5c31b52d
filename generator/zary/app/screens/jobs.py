"""The dialog of a running workflow."""

from flask import Response, abort, jsonify, request
from markupsafe import Markup

from zary.app.frame import Screen, app, go, render
from zary.app.jobs import Job
from zary.caller import Choose
from zary.secrets import AskSecret

PATIENCE = 20  # seconds for which a request for news stays open

screen = Screen("jobs")


def job_named(id: str) -> Job:
    return app().jobs.get(id) or abort(404)


@screen.get("/<id>")
def show(id: str) -> Response:
    job = job_named(id)
    job.wait_after(request.args.get("after", -1, int), PATIENCE)
    with job.changed:
        if isinstance(job.result, Response) and job.outcome == "done":
            return app().jobs.pop(id).result  # type: ignore[return-value]
        job.is_seen |= bool(job.outcome)
        html = render(
            "job.html",
            job=job,
            result=job.result if isinstance(job.result, Markup) else "",
            own_form=f"app/questions/{type(job.question).__name__}.html",
            is_secret=isinstance(job.question, AskSecret),
            is_choice=isinstance(job.question, Choose),
        )
        return jsonify(html=html, turn=job.turn, over=bool(job.outcome))


@screen.post("/<id>/answer")
def answer(id: str) -> Response:
    job_named(id).answer(request.form.get("asked", 0, int), request.form["answer"])
    return jsonify({})


@screen.post("/<id>/stop")
def stop(id: str) -> Response:
    job_named(id).cancel()
    return jsonify({})


@screen.post("/<id>/close")
def close(id: str) -> Response:
    job = job_named(id)
    if job.outcome:
        app().jobs.pop(id, None)
    return go(job.then)

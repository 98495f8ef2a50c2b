"""A real django-machina, hosted as a site would host it: under a sub-path, with its own login.

Run as `python machina_site.py DIRECTORY`. It prints its port, and serves until its input closes.
"""

import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import django
import machina
from django.conf import settings
from waitress import create_server

USERNAME, PASSWORD = "Мастер Игры", "тихий лес 7"
SECTION, MODERATED_SECTION, EMPTY_SECTION = 1, 2, 3
TOPIC, CLOSED_TOPIC, MODERATED_TOPIC = 1, 2, 3

APPS = (
    "forum forum_conversation forum_conversation.forum_attachments forum_conversation.forum_polls "
    "forum_feeds forum_moderation forum_search forum_tracking forum_member forum_permission"
)
LOGIN_PAGE = '<form method="post">{% csrf_token %}{{ form.as_p }}<button>Войти</button></form>'

urlpatterns = []


class NoMigrations(dict):
    """Tables made straight from the models take a third of the time."""

    def __contains__(self, app):
        return True

    def __getitem__(self, app):
        return None


def configure(directory):
    memory = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
    (directory / "registration").mkdir()
    (directory / "registration/login.html").write_text(LOGIN_PAGE, encoding="utf-8")
    settings.configure(
        SECRET_KEY="for tests on loopback",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        LANGUAGE_CODE="ru",
        STATIC_URL="/static/",
        STATICFILES_DIRS=[machina.MACHINA_MAIN_STATIC_DIR],
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": directory / "db"}},
        MIGRATION_MODULES=NoMigrations(),
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        CACHES={"default": memory, "machina_attachments": memory},
        HAYSTACK_CONNECTIONS={
            "default": {"ENGINE": "haystack.backends.simple_backend.SimpleEngine"}
        },
        INSTALLED_APPS=[
            *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions", "messages")),
            *("django.contrib.staticfiles", "mptt", "haystack", "widget_tweaks", "machina"),
            *(f"machina.apps.{app}" for app in APPS.split()),
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "machina.apps.forum_permission.middleware.ForumPermissionMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "DIRS": [directory, machina.MACHINA_MAIN_TEMPLATE_DIR],
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                        "machina.core.context_processors.metadata",
                    ]
                },
            }
        ],
        MACHINA_POST_CONTENT_MAX_LENGTH=2000,
        MACHINA_TOPIC_POSTS_NUMBER_PER_PAGE=5,
        MACHINA_FORUM_TOPICS_NUMBER_PER_PAGE=4,
        MACHINA_DEFAULT_AUTHENTICATED_USER_FORUM_PERMISSIONS=[
            *("can_see_forum", "can_read_forum", "can_reply_to_topics")
        ],
    )
    django.setup()


def route():
    from django.contrib.auth.views import LoginView
    from django.urls import include, path

    urlpatterns.append(path("accounts/login/", LoginView.as_view()))
    urlpatterns.append(path("game/", include("machina.urls")))


def populate():
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from machina.apps.forum.models import Forum
    from machina.apps.forum_conversation.models import Post, Topic
    from machina.apps.forum_permission.shortcuts import assign_perm

    call_command("migrate", run_syncdb=True, verbosity=0)
    master = User.objects.create_user(USERNAME, password=PASSWORD)
    player = User.objects.create_user("Ольха", password=PASSWORD)
    forest, camp, _ = (
        Forum.objects.create(name=name, type=Forum.FORUM_POST) for name in ("Лес", "Лагерь", "Луг")
    )
    for user in (master, player):
        assign_perm("can_post_without_approval", user, forest)

    def start(forum, subject, posts=1, kind=Topic.TOPIC_POST, status=Topic.TOPIC_UNLOCKED):
        topic = Topic.objects.create(
            forum=forum, poster=player, subject=subject, type=kind, status=status
        )
        for number in range(posts):
            Post.objects.create(
                topic=topic, poster=player, subject=subject, content=f"Ход {number}"
            )

    start(forest, "Долгая охота", posts=12)
    start(forest, "Прошлая зима", status=Topic.TOPIC_LOCKED)
    start(camp, "Совет")
    Post.objects.create(
        topic_id=MODERATED_TOPIC, anonymous_key="k", username="Прохожий", subject="Я", content="Мяу"
    )
    start(forest, "Правила", kind=Topic.TOPIC_STICKY)
    start(forest, "Новости", kind=Topic.TOPIC_ANNOUNCE)
    for number in range(4):
        start(forest, f"Поляна {number}")


def serve():
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.wsgi import get_wsgi_application

    server = create_server(StaticFilesHandler(get_wsgi_application()), host="127.0.0.1", port=0)
    threading.Thread(target=server.run, daemon=True).start()
    print(server.effective_port, flush=True)
    sys.stdin.read()


@contextmanager
def running(directory):
    """Start the site in a process of its own, and yield the board's address."""
    command = [sys.executable, __file__, directory]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        try:
            port = server.stdout.readline()
            assert port, "django-machina did not start"
            yield f"http://127.0.0.1:{int(port)}/game"
        finally:
            server.kill()


if __name__ == "__main__":
    configure(Path(sys.argv[1]))
    route()
    populate()
    serve()

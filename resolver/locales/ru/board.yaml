# The practice board's own words.
title: Учебный лес

# Pages
footer: Учебный форум. Он виден только на этом компьютере и ничего не помнит после остановки.
switch: Сменить персонажа
log_out: Выйти
log_in: Войти
all_topics: Все темы
login_title: Вход
by_password: Или по паролю
password: Пароль
name: Имя
pick_cat: За кого играем?
captcha_field: Код с картинки
no_topics: Здесь пока нет тем.
replies: "Ответов:"
topic_closed: Тема закрыта.
edit_title: Правка сообщения
failed: Не получилось
latest: Последние сообщения
reply_to: Ответ в тему «{}»
writing: Пишет
send: Отправить
edited_at: Отредактировано
signature: Подпись
edit: Редактировать
quote_post: Цитировать
delete_topic: Удалить всю тему?
delete_post: Удалить сообщение?
delete: Удалить
keep: Оставить
previous: Назад
next: Дальше
last: В конец
page: Страница {} из {}
closed: Закрыта
b: Жирный
i: Курсив
quote: Цитата
spoiler: Спойлер

# Boxes in a post. The MyBB.ru driver knows hidden text by its heading.
wrote: "{} написал(а):"
code: "Код:"
folded: Свернутый текст
hidden: "Скрытый текст:"
members_only: Войдите, чтобы увидеть этот текст.

# What a form is answered with. The driver tells refusals apart by these words.
bad_request: "Неверный запрос. Такой страницы нет: возможно, её удалили."
bad_referer: Неверный источник. Форму нужно отправлять со страницы форума.
forbidden: Вы не имеете права открыть эту страницу.
wrong_password: Имя или пароль не подошли.
captcha: Сначала введите код с картинки.
empty: "Сообщение пустое: напишите хоть слово."
too_long: Сообщение не может быть длиннее {limit} символов.
unbalanced: У цитаты или блока кода не хватает парного тега.
flood: Между сообщениями должно пройти не меньше {seconds} секунд. Переведите дух.
logged_in: Вы вошли.
logged_out: Вы вышли.
posted: Сообщение отправлено.
queued: Сообщение принято и появится после модерации.
edited: Сообщение исправлено.
deleted: Сообщение удалено.

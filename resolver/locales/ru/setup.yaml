# For `resolver init`, which knows a board's language by its letters, and for `resolver doctor`.
alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюя
test_reply: >-
  Проверка связи: бот, который бросает кубики, может писать в эту тему. Это сообщение можно удалить.
  Метка: {reference}

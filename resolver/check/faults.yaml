# What is said of a faulty rulebook: `en` on the command line, `ru` in the GM's digest.
# These aren't among a rulebook's texts, since a broken rulebook can't be asked for its words.

line: {ru: "Строка {line}"}
more: {ru: "И ещё {count:ошибка|ошибки|ошибок} — их покажет команда resolver check."}
meant:
  en: Did you mean «{meant}»?
  ru: Может быть, «{meant}»?

# The YAML reader's faults, each known by what it says.
unreadable: {heard: ": cannot be read: ", ru: файл не найден или не открывается.}
tabs: {heard: not tabs, ru: отступ сделан табуляцией. Замените её пробелами.}
twice: {heard: given twice, ru: такое имя в этом разделе уже есть. Объедините две записи в одну.}
too_large: {heard: ": too large: ", ru: "правила слишком велики. Сократите списки и повторы."}
too_deep: {heard: nested more than, ru: "слишком много уровней вложенности, или запись ссылается сама на себя."}
not_yaml:
  ru: >-
    запись не читается. Проверьте здесь и строкой выше отступы, пробел после двоеточия и парные
    скобки. Текст с двоеточием или скобкой в начале возьмите в кавычки.

# The shape of a value.
too_many:
  en: has too many entries; the limit is {limit}.
  ru: слишком много записей, можно не больше {limit}.
too_many_in_all:
  en: the rulebook has too many entries in all; the limit is {limit}.
  ru: в правилах слишком много записей, всего можно не больше {limit}.
unknown_field:
  en: unknown key.
  ru: такой настройки здесь нет.
split_text:
  en: unknown key. If it is the rest of a text with a comma in it, put that text in quotes.
  ru: такой настройки нет. Если это продолжение текста с запятой, возьмите весь текст в кавычки.
glued:
  en: put a space after the colon.
  ru: после двоеточия нужен пробел.
missing:
  en: this key is required.
  ru: без этой настройки нельзя, допишите её.
empty:
  en: has no value. Give it one, or check the spelling of what it should remove.
  ru: нет значения. Допишите его, а если хотели что-то убрать, проверьте написание.
blank:
  en: >-
    has nothing after it. Give it a value, delete the line, or write null to remove it from the
    rules. Inside braces, names that share a value go in quotes: "весна, осень".
  ru: >-
    после имени ничего нет. Допишите значение, сотрите строку или напишите null, чтобы убрать это
    из правил. В фигурных скобках несколько имён с общим значением берутся в кавычки.
no_by:
  en: "these cases need a line that says what chooses among them, such as `by: сезон`."
  ru: "не сказано, от чего зависит выбор. Добавьте, например, «by: сезон»."
not_mapping:
  en: "should hold indented `key: value` lines."
  ru: "здесь нужны строки вида «имя: значение» с отступом."
not_list:
  en: should be a list, with a dash before each item or all of them in square brackets.
  ru: "здесь нужен список: по строке с дефисом на пункт или всё в квадратных скобках."
too_short:
  en: should not be empty.
  ru: здесь не может быть пусто.
not_number:
  en: should be a whole number.
  ru: здесь нужно целое число.
not_formula:
  en: should be a whole number, or a formula with no dice, such as need+3 or min(сила * 2, 10).
  ru: здесь нужно целое число или формула без кубиков, например need+3 или min(сила * 2, 10).
too_low:
  en: is too small; the limit is {limit}.
  ru: слишком мало, предел — {limit}.
too_high:
  en: is too large; the limit is {limit}.
  ru: слишком много, предел — {limit}.
not_text:
  en: should be a text. Put it in quotes if it starts with a bracket or holds a colon.
  ru: здесь нужен текст. Если он начинается со скобки или содержит двоеточие, возьмите его в кавычки.
not_bool:
  en: should be true or false.
  ru: здесь пишется true (да) или false (нет).
not_one_of:
  en: "should be one of: {names}."
  ru: "здесь можно написать только: {names}."
not_dice:
  en: should be dice, such as 2d6, 2d6+1d4, 4d6kh3 or 5d10!>=8, that can be rolled to an end.
  ru: кубики пишутся так — 2d6, 2d6+1d4, 4d6kh3, 5d10!>=8. Бросок не должен быть бесконечным.
bad_value:
  en: this value can't be used here.
  ru: такое значение здесь не подходит.

# References.
no_key:
  en: there is no «{name}» under `keys`.
  ru: в разделе keys нет ключа «{name}».
no_key_or_stage:
  en: «{name}» is neither under `keys` nor an earlier stage of this action.
  ru: «{name}» — это не ключ из раздела keys и не один из предыдущих бросков этого действия.
no_name:
  en: «{name}» is no number, and no name that a formula can use here.
  ru: «{name}» — это не число и не имя, которое здесь можно взять в формулу.
no_modifier:
  en: «{name}» is neither under `modifiers` nor under `keys`.
  ru: поправки «{name}» нет ни в разделе modifiers, ни в разделе keys.
no_option:
  en: "«{owner}» is never «{name}». It can be: {names}."
  ru: "у «{owner}» не бывает значения «{name}». Бывают: {names}."
no_case:
  en: nothing is given for {names}. Add a line for each, or one for `else`.
  ru: "не сказано, что брать для: {names}. Допишите эти значения или общее — else."
case_twice:
  en: «{name}» is given twice.
  ru: значение для «{name}» указано дважды.
no_else:
  en: «{name}» can have other values than these. Add a line for `else`.
  ru: у «{name}» бывают и другие значения. Допишите общее — else.
wrong_type:
  en: "«{name}» has to be a key of type: {names}."
  ru: "здесь нужен ключ типа {names}, а «{name}» — другого."
needs_range:
  en: "«{name}» is a number: write one, or a range such as {from: 3}."
  ru: "«{name}» — это число. Напишите число или промежуток, например {from: 3}."
out_of_place:
  en: has no effect together with `{other}`. Remove one of them.
  ru: не действует вместе с «{other}». Уберите одно из двух.
needs:
  en: this needs `{other}` too.
  ru: для этого нужно ещё «{other}».
backwards:
  en: runs from {low} down to {high}, so nothing fits it{case}.
  ru: начало ({low}) больше конца ({high}), и сюда ничто не попадает{case}.
service:
  en: the referee needs this. It can be given other words, but not removed.
  ru: без этого бот не работает. Слова здесь менять можно, а убирать запись нельзя.
role_taken:
  en: «{name}» already has this role.
  ru: эта роль уже есть у ключа «{name}».
month_taken:
  en: month {month} already belongs to «{name}».
  ru: месяц {month} уже отдан значению «{name}».
bad_action_name:
  en: an action's name is one word of letters, digits and _, other than «{name}».
  ru: имя действия — одно слово из букв, цифр и знака _, и не «{name}».
half_a_fight:
  en: "a fight needs an action of `kind: {kind}` too. Add one, or remove this one as well."
  ru: "для боя нужно ещё действие с «kind: {kind}». Добавьте его или уберите и это."
one_stage:
  en: an attack or a defence has exactly one stage, with no conditions and no draw.
  ru: у атаки и у защиты ровно один бросок, без условий и без таблицы.
bad_blank:
  en: "nothing can be put in for «{name}». This text's blanks, in braces: {names}. A number with its noun takes three forms: amount:перо|пера|перьев."
  ru: "вместо «{name}» подставить нечего. В фигурных скобках здесь можно писать только: {names}. Слову при числе нужны три формы: amount:перо|пера|перьев."

# Stages.
gap:
  en: "a gap: no band holds {span}{case}."
  ru: "пропуск: ни одна строка не говорит, что значит {span}{case}."
open_end:
  en: "a gap: the total can reach {total}, and no band holds that{case}. Leave `{end}` out here."
  ru: "пропуск: сумма может дойти до {total}, а такой строки нет{case}. Уберите здесь «{end}»."
overlap:
  en: "an overlap: two bands hold {span}{case}."
  ru: "наложение: {span} попадает сразу в две строки{case}."
too_many_dice:
  en: is over `limits`, which allow {dice} dice of {sides} sides.
  ru: это больше, чем разрешено в limits (кубиков — {dice}, граней — {sides}).
stage_repeats:
  en: a stage is rolled once, so it takes no repeats. Add another stage.
  ru: этап бросается один раз, повторы здесь не работают. Добавьте ещё один этап.
stage_target:
  en: "{target} compares the sum with a target. A stage does that with `need` and `bands`."
  ru: «{target}» сравнивает сумму с порогом. В этапе порог задают need и bands.
dice_none:
  en: "{typed} has no dice in it."
  ru: в записи «{typed}» нет кубиков.
dice_zero:
  en: divides by {divisor}, which may be zero.
  ru: делитель «{divisor}» может оказаться нулём.
dice_bad_count:
  en: the number of dice in {group} may be negative, or is always zero.
  ru: число кубиков в «{group}» может оказаться меньше нуля или всегда равно нулю.
dice_too_large:
  en: may come to more than {limit}.
  ru: может получиться число больше {limit}.
heavy_draw:
  en: the weights add up to more than {limit}.
  ru: сумма весов больше {limit}.
bad_natural:
  en: these dice never add up to {roll}, or it is listed twice.
  ru: на этих кубиках не выпадает {roll}, или это число указано дважды.
unreachable:
  en: "this stage is unreachable: no tag and no earlier roll meets its conditions."
  ru: "до этого броска дело никогда не дойдёт: его условия невыполнимы."
later_stage:
  en: "this stage is unreachable: it waits for «{name}», which isn't rolled before it."
  ru: "до этого броска дело никогда не дойдёт: он ждёт броска «{name}», а тот не идёт раньше."
cannot_fail:
  en: "this roll can't fail, even with no skill{case}. If it decides nothing, write `success: null`."
  ru: "этот бросок нельзя провалить даже без навыков{case}."
unmarked_success:
  en: "the band that starts at `need` is a failure. Did you mean to give it `success: true`?"
  ru: "строка, которая начинается с need, считается неудачей. Не забыли «success: true»?"
cannot_succeed:
  en: this roll can't succeed, even with every bonus{case}.
  ru: этот бросок не удастся даже со всеми прибавками{case}.

# Words.
two_meanings:
  en: "«{word}» has two meanings: it is also in {other}."
  ru: "у слова «{word}» два значения: оно уже есть в {other}."
two_bare_meanings:
  en: "«{word}» has two meanings: it is also in {other}. Rename one, or give this key `bare: false`."
  ru: "у слова «{word}» два значения: оно уже есть в {other}. Замените его или допишите ключу «bare: false»."
bad_action_word:
  en: a tag can't begin with «{word}». Use up to five words of letters that are no BBCode.
  ru: тег не может начинаться с «{word}». Нужны слова, не больше пяти, из букв, не занятые BB-кодами.
bad_key_word:
  en: «{word}» can't be typed in a tag. Use one word, of letters only.
  ru: «{word}» не получится написать в теге. Нужно одно слово из одних букв.
bad_option_word:
  en: «{word}» can't be typed in a tag. Use a few words, of letters and hyphens only.
  ru: «{word}» не получится написать в теге. Годятся только слова из букв и дефисы.
no_tag:
  en: holds no tag of this action.
  ru: в примере нет тега этого действия.
bad_example:
  en: "this example would be refused: {message}"
  ru: "такой тег не будет принят. {message}"

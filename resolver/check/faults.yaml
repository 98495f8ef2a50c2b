# What is said of a faulty rulebook: `en` on the command line, `ru` in the GM's digest.
# These aren't among a rulebook's texts, since a broken rulebook can't be asked for its words.

file: {ru: "файл {name}"}
line: {ru: "строка {line}"}
more: {ru: "И ещё {count:ошибка|ошибки|ошибок} — их покажет команда resolver check."}
meant:
  en: Did you mean «{meant}»?
  ru: Может быть, «{meant}»?
through:
  en: It comes in through the formula «{through}».
  ru: Сюда это попадает через формулу «{through}».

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
deep_by:
  en: "`by` nests no more than three deep. Move the inner choice under `formulas`, and name it here."
  ru: выбор by можно вложить не больше трёх раз. Вынесите внутренний в раздел formulas, а здесь напишите его имя.
no_by_here:
  en: "`by` can't choose this. If it is a number, put the choice under `formulas`, and name it here."
  ru: здесь выбор by не работает. Если это число, вынесите выбор в раздел formulas, а здесь напишите его имя.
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

one_measure:
  en: "give exactly one of rolls, posts and days, as in `posts: 3`. Set an inherited one to null."
  ru: "срок задаётся чем-то одним: rolls (броски), posts (посты) или days (дни), например «posts: 3». Унаследованный срок уберите через null."
no_conditions:
  en: "only a condition runs out. «{name}» needs `type: choice`, `many: true` and `record: sheet`."
  ru: "срок бывает только у состояний. Ключу «{name}» нужны «type: choice», «many: true» и «record: sheet»."
cannot_heal:
  en: "healing resets only what is on the sheet: a number, or a choice with `many: true`."
  ru: "лечение возвращает только то, что записано в анкете (record: sheet): число или выбор с «many: true»."
plain_max:
  en: "only a number with `record: sheet` can have a formula or a choice here. Write a plain number."
  ru: "формула или выбор здесь бывают только у числа с «record: sheet». Напишите просто число."
two_healths:
  en: "damage comes off «{name}», so `hit_points` would do nothing. Write `hit_points: null` under `fights`."
  ru: "урон снимается с ключа «{name}», и hit_points уже ничего не значат. Напишите в разделе fights «hit_points: null»."
no_season:
  en: "the rules have no seasons. Give a scene's choice `role: season`, or give its options `months`."
  ru: "в правилах нет сезонов. Допишите ключу сцены «role: season» или раздайте его значениям месяцы (months)."
no_limit:
  en: there is no limit to count for. Add per_post, per_day, per_week or per_season.
  ru: "считать не для чего: нет ограничения. Допишите per_post, per_day, per_week или per_season."
always_forbidden:
  en: a ban with no `when` or `unless` would forbid every tag. Say when it holds.
  ru: запрет без when и unless запрещал бы действие всегда. Допишите, когда он действует.

# Names in formulas, choices and conditions.
not_a_number:
  en: «{name}» holds words, so a formula can't count with it. Choose a number `by` it.
  ru: в «{name}» записаны слова, а не число, и считать с ним нельзя. Выберите число через by.
no_values:
  en: «{name}» always counts as 0, since none of its options has a `value`.
  ru: "«{name}» всегда даёт 0: ни у одного из его значений нет числа (value)."
not_rolled:
  en: «{name}» hasn't been rolled at this point. Only an earlier stage of the same action can be named.
  ru: броска «{name}» к этому моменту ещё нет. Назвать можно только уже сделанный бросок того же действия.
no_total_here:
  en: «{name}» is known only once a stage is rolled, in its `amount` and `add`. Elsewhere, name an earlier stage.
  ru: «{name}» известно только после броска — в его amount и add. В других местах пишите имя уже сделанного броска.
need_unknown:
  en: «need» has no value here. It is known only to the bands, modifiers and `add` of a stage that has one.
  ru: «need» здесь неизвестно. Порог есть только в строках, поправках и add того броска, где он задан.
only_in_damage:
  en: «{name}» has a value only in `fights.damage`.
  ru: «{name}» можно писать только в формуле урона (fights → damage).
no_target_here:
  en: there is no target here, so «{name}» means nothing.
  ru: здесь не бывает цели, поэтому «{name}» ничего не значит.
no_target_key:
  en: "«{name}» needs a target, and no key has `role: target`."
  ru: "для «{name}» нужна цель, а ключа с «role: target» в правилах нет."
not_the_targets:
  en: "a target has no «{name}»: only what is on its sheet can be read."
  ru: "у цели не бывает «{name}»: у неё можно взять только то, что записано в анкете (record: sheet)."
targets_target:
  en: «{name}» itself reads the target, and a target has no target of its own.
  ru: формула «{name}» сама обращается к цели, а у цели своей цели нет.
not_on_sheet:
  en: "only what is on the sheet can be used here, and «{name}» has no `record: sheet`."
  ru: "здесь годится только то, что записано в анкете, а у «{name}» нет «record: sheet»."
reserved_name:
  en: «{name}» already means something in formulas. Choose another name.
  ru: слово «{name}» в формулах уже занято. Выберите другое имя.
bad_formula_name:
  en: «{name}» can't be written in a formula. Use letters only, with _ between words.
  ru: «{name}» не получится написать в формуле. Нужны только буквы, а между словами — знак _.
circle:
  en: "this can't be worked out, since it depends on itself: {names}."
  ru: "это не посчитать: значение зависит от самого себя ({names})."
deep_formulas:
  en: more than {limit} formulas each name the next. Join some of them.
  ru: больше {limit} формул подряд ссылаются одна на другую. Объедините некоторые.
endless_then:
  en: "these conditions would follow each other for ever: {names}."
  ru: "эти состояния сменяли бы друг друга без конца: {names}."
zero_divisor:
  en: divides by {divisor}, which may be zero. Write max(1, {divisor}), or give the key a `min`.
  ru: делитель «{divisor}» может оказаться нулём. Напишите max(1, {divisor}) или задайте ключу min.
outside:
  en: is outside the limits of «{name}», which are {low} to {high}. Change it, or the key's `min` or `max`.
  ru: "это за пределами ключа «{name}»: от {low} до {high}. Поправьте число или min и max ключа."
starts_beaten:
  en: health starts at its `min`, so everyone would be out from the start.
  ru: здоровье начинается с наименьшего значения, и все выбывали бы из боя сразу.

# Cases and tests.
needs_case:
  en: "«{name}» is a number, so a case is a number or a range: 7, 6..11, ..5 or 12.."
  ru: "«{name}» — это число, поэтому слева пишется число или промежуток: 7, 6..11, ..5 или 12.."
outcome_not_total:
  en: "here «{name}» means that stage's outcome ({names}). To test its total, give it a name under `formulas`."
  ru: "здесь «{name}» — это исход броска ({names}). Чтобы проверить сумму, дайте ей имя в разделе formulas."
cases_overlap:
  en: "an overlap: two cases hold {span}."
  ru: "наложение: {span} попадает сразу в две строки."
cases_gap:
  en: nothing is given for «{name}» of {span}. Add a line for `else`, or widen a range.
  ru: не сказано, что брать, когда «{name}» — {span}. Допишите общее — else — или расширьте промежуток.
never_so:
  en: "this never matches: «{name}» is always from {low} to {high}."
  ru: "так не бывает: «{name}» всегда от {low} до {high}."
never_applies:
  en: "this never applies: `unless` rules out every case."
  ru: "это никогда не сработает: unless исключает все случаи."
bare_clan:
  en: this never matches. Write just «{name}».
  ru: так условие никогда не совпадёт. Напишите просто «{name}».

# What is changed.
no_place:
  en: «{name}» is neither a key of the sheet nor a store. A new store is listed under `stores`.
  ru: «{name}» — это не ключ анкеты и не запас. Новый запас сначала записывают в раздел stores.
cannot_change:
  en: "«{name}» can't be changed. That takes `record: sheet`, and a number or a choice with `many: true`."
  ru: "«{name}» менять нельзя. Меняется только то, что есть в анкете (record: sheet): число или выбор с «many: true»."
which_condition:
  en: say which of them, as in «{name}.{option}».
  ru: допишите через точку, какое именно, например «{name}.{option}».
names_no_item:
  en: «{name}» never names anything that could stand after this dot.
  ru: «{name}» никогда не даёт того, что может стоять здесь после точки.
no_item:
  en: no roll puts «{name}» in «{store}».
  ru: ни один бросок не приносит «{name}» в запас «{store}».
cost_of_damage:
  en: damage can't be paid with. To hurt the one who rolls, put it under `add`.
  ru: уроном платить нельзя. Чтобы ранить того, кто бросает, перенесите это в add.
damage_beside_health:
  en: health is kept in «{name}» under these rules, so this would do nothing. Change «{name}» instead.
  ru: в этих правилах здоровье — это «{name}», и отдельный урон ничего не значит. Меняйте «{name}».
idle_promotion:
  en: this promotion changes nothing. Give it `add` or `set`.
  ru: это повышение ничего не меняет. Допишите add или set.
cannot_set:
  en: "`set` takes a choice with `record: sheet` and no `many`, and «{name}» isn't one. The rest is changed by `add`."
  ru: "в set годится только выбор из анкеты (record: sheet) без many, а «{name}» не такой. Остальное меняют через add."
one_value:
  en: «{name}» takes one value, not a list.
  ru: у «{name}» может быть только одно значение, а не список.

# What would do nothing.
unused_formula:
  en: nothing uses this formula. Name it where it is needed, or remove it.
  ru: эта формула нигде не используется. Впишите её имя туда, где она нужна, или уберите её.
unused_store:
  en: no `cost` or `add` uses the store «{name}». Use it, or remove it.
  ru: запаса «{name}» нет ни в одном cost или add. Используйте его или уберите.
unused_key:
  en: no action uses this key. Name it in a stage's `modifiers`, a condition or an action's `keys`.
  ru: этот ключ не нужен ни одному действию. Впишите его в modifiers броска, в условие или в keys действия.
unused_modifier:
  en: no stage adds this. Name it in a stage's `modifiers`.
  ru: эта поправка никуда не прибавляется. Впишите её в modifiers нужного броска.
unused_need:
  en: "no band is measured from `need`, so it changes nothing. Write `from: need` and `to: need-1`."
  ru: "порог ничего не меняет: строки bands от него не отсчитываются. Напишите в них «from: need» и «to: need-1»."
no_each:
  en: "this counts only in an action with `each: {name}`, and there is none."
  ru: "это условие работает только в действии с «each: {name}», а такого нет."
no_opponent:
  en: only an attack or a defence has an opponent to compare with, so this adds nothing.
  ru: "сравнивать не с кем: противник есть только у атаки и защиты."
nothing_to_pick:
  en: "`pick` chooses among a key's options, and this modifier has none to choose from."
  ru: pick выбирает среди значений ключа, а этой поправке выбирать не из чего.
no_amount:
  en: nothing ever goes to this store. Give a band an `amount`.
  ru: в этот запас ничего не попадает. Допишите удачной строке amount.
no_tally:
  en: this amount goes nowhere. Give the action a `tally`, or show the amount in the band's text.
  ru: это количество никуда не идёт. Допишите действию tally или покажите amount в тексте строки.
amount_in_fight:
  en: this amount goes nowhere. A fight's damage is set in `fights.damage`.
  ru: это количество никуда не идёт. Урон в бою задаётся в fights → damage.
no_item_yet:
  en: "`item` is always empty here: the action has no `each`, and no `draw` comes before."
  ru: "вместо item здесь будет пусто: у действия нет each, и раньше ничего не вытянуто из таблицы."
damage_takes_no_notice:
  en: "the damage is the same whichever band comes. To make it matter, choose `fights.damage` with `by: {name}`."
  ru: "урон не зависит от того, какая строка выпала. Чтобы зависел, напишите в fights → damage «by: {name}»."
never_hurt:
  en: "nothing can lower this health: there is no attack, and no `add` takes from it."
  ru: "это здоровье нечем отнять: в правилах нет атаки, и ни один add его не уменьшает."
never_aimed_at:
  en: "nothing reads these values: there is no attack, and no action has a target."
  ru: "эти значения никто не читает: в правилах нет ни атаки, ни действия с целью."
no_fights:
  en: "this does nothing, since no action has `kind: attack`."
  ru: "это ни на что не влияет: в правилах нет действия с «kind: attack»."
nothing_to_forget:
  en: animals have nothing to forget under these rules. Give one a `health`, or remove this.
  ru: зверям в этих правилах нечего забывать. Задайте зверю health или уберите эту строку.
nothing_rolled:
  en: no stage applies{case}, so such a tag is refused. Add a stage, or a `forbid` that says why.
  ru: ни один бросок не подходит{case}, и такой тег не будет принят. Добавьте бросок или запрет (forbid) с объяснением.

# Files that extend each other.
bad_extends:
  en: "should be one of: {names}; or the name of a file in the same folder, such as base.yaml."
  ru: "здесь можно написать: {names} — или имя файла из той же папки, например base.yaml."
no_base:
  en: there is no file «{name}» beside this one.
  ru: рядом с этим файлом нет файла «{name}».
extends_circle:
  en: "these files extend each other in a circle: {files}."
  ru: "файлы ссылаются друг на друга по кругу: {files}."
extends_too_far:
  en: "no more than {limit} files may extend each other: {files}."
  ru: "в цепочке может быть не больше {limit} файлов: {files}."
left_out:
  en: "the inherited action «{title}» doesn't fit this file, and is left out. `{name}: null` under `actions` ends this warning. The reason: {why}"
  ru: "готовое действие «{title}» не подходит к вашим правилам и отключено. Чтобы убрать это предупреждение, напишите в actions «{name}: null». Причина: {why}"

# Examples.
example_differs:
  en: "the example expects {wanted}, and {found} came. The answer: {answer}"
  ru: "в примере ожидается {wanted}, а вышло {found}. Ответ бота: {answer}"
example_says:
  en: "the example expects «{found}» in the answer, which is: {answer}"
  ru: "в ответе ожидаются слова «{found}», а он такой: {answer}"
example_refused:
  en: "the example expects its tag to be taken, and it was refused: {answer}"
  ru: "в примере тег должен пройти, а он не принят: {answer}"
example_not_refused:
  en: "the example expects a refusal, and its tag was taken: {answer}"
  ru: "в примере ожидается отказ, а тег принят: {answer}"
example_dice:
  en: "the faces {wanted} don't fit the example's rolls: {found}. List one for each die, in order."
  ru: "числа {wanted} не подходят к броскам примера: их не хватает или такой грани нет. Нужно по числу на каждый кубик, по порядку."
example_spare:
  en: "the example's rolls leave these faces unused: {found}."
  ru: "на броски примера эти числа не понадобились: {found}."
example_no_tag:
  en: the example holds no tag that these rules know.
  ru: в примере нет ни одного тега, известного этим правилам.

# Stages.
dice_may_be_many:
  en: >-
    with the highest {names} this is over `limits`, which allow {dice} dice of {sides} sides.
    Give the key a `max`, or write the count as min(…, 10).
  ru: >-
    при наибольших значениях ({names}) это больше, чем разрешено в limits (кубиков — {dice},
    граней — {sides}). Задайте ключу max или запишите число кубиков как min(…, 10).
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

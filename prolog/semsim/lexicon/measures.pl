:- module(semsim_measures,
          [ measure_word/3,             % ?Word, ?Use, ?Noun
            key_class/2,                % ?Class, ?Word
            same_key/2,                 % ?Word, ?Other
            typical_key/2,              % ?Kind, ?Key
            stretch/3,                  % ?States, ?Starts, ?Ends
            cell_word/2                 % ?Spelling, ?Meaning
          ]).
:- encoding(utf8).
:- use_module(library(lists), [member/2, select/3]).

/** <module> How English speaks of the fields of a record

WordNet does not say that "cheap" is a low price, or that a key "info" adds nothing to the keys
under it. All words are base forms. A key that no list has is matched only by its own words, their
safe synonyms and the user's glossary.
*/

term_expansion(measure(Nouns, Verbs, More, Less), Facts) :-
    findall(measure_word(Word, Use, Noun),
            ( member(Use-Words, [verb-Verbs, more-More, less-Less]),
              member(Word, Words),
              member(Noun, Nouns)
            ),
            Facts).
term_expansion(keys(Class, Words), Facts) :-
    findall(key_class(Class, Word), member(Word, Words), Facts).
term_expansion(same(Words), Facts) :-
    findall(same_key(Word, Other), ( select(Word, Words, Rest), member(Other, Rest) ), Facts).
term_expansion(typical(Kinds, Keys), Facts) :-
    findall(typical_key(Kind, Key), ( member(Kind, Kinds), member(Key, Keys) ), Facts).
term_expansion(cells(Meaning, Words), Facts) :-
    findall(cell_word(Word, Meaning), member(Word, Words), Facts).

%!  measure_word(?Word:atom, ?Use:atom, ?Noun:atom) is nondet.
%
%   Word speaks of the measure Noun. Use is `verb`, or `more` or `less` for an adjective.

measure([price, cost, fee, fare, rate, rent, charge], [cost, price, charge, retail],
        [expensive, costly, pricey, pricy, dear], [cheap, inexpensive, affordable]).
measure([weight, mass], [weigh], [heavy], [light]).
measure([height], [stand], [tall, high], [short, low]).
measure([elevation, altitude], [], [high], [low]).
measure([length, duration, runtime, distance], [], [long], [short]).
measure([duration, runtime], [last, take, run], [], []).
measure([width], [], [wide, broad], [narrow]).
measure([depth], [], [deep], [shallow]).
measure([thickness], [], [thick], [thin]).
measure([distance], [], [far, distant], [near, close]).
measure([size, area, capacity, volume, population], [], [big, large], [small]).
measure([area], [cover], [], []).
measure([capacity], [hold, seat], [], []).
measure([population], [], [populous, populated], []).
measure([speed], [], [fast, quick], [slow]).
measure([latency, time, duration], [], [slow], [fast, quick]).
measure([temperature, temp], [], [hot, warm], [cold, cool]).
measure([rain, rainfall, precipitation], [], [wet], [dry]).
measure([age], [age], [old], [young, new]).
measure([birth, born, dob, birthdate, found, founded, built, established, release, released, year],
        [], [young, new, recent], [old]).
measure([date, year], [], [late, recent, new], [early, old]).
measure([salary, wage, pay, income, earnings], [earn, make, pay], [], []).
measure([revenue], [earn, make], [], []).
measure([sale, sold], [sell, seller, outsell, outsold], [], []).
measure([spending, spend, spent, expense, expenditure], [spend], [], []).
measure([employee, staff, headcount], [employ], [], []).
measure([rating, star], [rate], [], []).
measure([score, point, goal, mark], [score], [], []).
measure([profit], [], [profitable], []).
measure([birth, dob, birthdate, birthday], [born, bear], [], []).
measure([death], [die], [], []).
measure([author], [write], [], []).

%!  same_key(?Word:atom, ?Other:atom) is nondet.
%
%   As keys, the two name one field, unless a record has both.

same([price, cost]).
same([revenue, sale, turnover]).
same([output, production]).
same([visitor, visit, attendance]).
same([salary, pay, wage]).
same([rating, star]).
same([employee, staff, headcount]).
same([population, inhabitant, resident]).
same([quantity, qty]).
same([department, dept]).
same([temperature, temp]).
same([colour, color]).
same([maximum, max]).
same([minimum, min]).
same([average, avg, mean]).
same([phone, telephone, tel]).
same([takeout, takeaway]).
same([ambience, ambiance, atmosphere]).
same([stock, inventory]).
same([role, job, position, occupation]).
same([expense, cost, expenditure, spending, spent]).

%!  key_class(?Class:atom, ?Word:atom) is nondet.

% A claim need not say these words of a key.
keys(idle,
     [ a, an, the, of, for, in, at, on, is, are, was, has, have, num, number, count, value,
       amount, flag, name, date, year, unit, list, current, available, enabled, included, allowed,
       offered, supported, offer, accept, allow, include, support, level
     ]).
% Keys that only group other keys.
keys(wrapper,
     [ attribute, property, data, detail, info, information, spec, specification, feature, field,
       metadata, meta, result, response, output, body, payload, option, amenity, address, location,
       contact, dimension, profile, stat, statistic, metric, summary, pricing, setting, financial
     ]).
% Nouns that fit a record of any kind.
keys(thing, [item, entry, record, row, option, one, thing, product, business, company]).
% Words of a title that do not narrow what its table lists.
keys(title,
     [ our, all, by, per, and, table, overview, comparison, compare, pricing, price, sheet, report,
       catalogue, catalog, directory, roster, inventory
     ]).
keys(naming, [name, title, label, id, identifier, code, sku, number, no, username]).
% A record is what these say: "Ann is an engineer", "the lamp is red".
keys(describing,
     [ status, state, type, kind, category, class, role, title, job, position, occupation,
       profession, colour, color, size, condition, nationality, gender, sex, tier, genre, cuisine,
       brand, material, species, breed, priority, severity, availability, ambience, ambiance
     ]).
% These give a noun for the record.
keys(sorting, [type, kind, category, role, job, position, occupation, profession, species]).
% A record is in what these say.
keys(place,
     [ city, town, country, state, province, county, region, continent, location, address, street,
       site, office, branch, store, warehouse, building, floor, room, district, area, department,
       dept, division, team, group, category, headquarters
     ]).
keys(time, [date, year, month, quarter, day, week, period, time, timestamp, season]).
keys(from, [from, origin, source, sender, supplier, vendor, departure]).
keys(to, [to, destination, recipient]).
keys(by, [by, author, artist, maker, manufacturer, director, creator]).
% How many of a thing one record stands for.
keys(quantity, [quantity, qty]).
keys(money,
     [ price, cost, fee, fare, rent, charge, salary, wage, pay, income, earnings, revenue, sale,
       profit, budget, balance, total, subtotal, tax, expense, spending, spend, payment, amount,
       deposit, refund, bonus, shipping
     ]).
% Such amounts are not facts.
keys(supposed, [forecast, forecasted, projected, projection, estimate, estimated, target]).
% A key with one of these is not the plain measure, so a claim cannot leave it unsaid.
keys(qualifying,
     [ forecast, projected, estimate, estimated, target, planned, expected, budgeted, quota,
       limit, max, maximum, min, minimum, average, avg, mean, median, per, share, percent, change,
       growth, previous, prior, last, next, non, un, not, remaining, missing
     ]).
% The highest rank has the lowest number.
keys(ranking, [rank, ranking, position, place, priority, seed, grade, tier]).
% More of these is better.
keys(merit,
     [rating, star, score, point, mark, sale, sold, revenue, profit, return, visitor, attendance,
             accuracy]).
% Less of these wins.
keys(demerit,
     [ time, duration, latency, error, fault, defect, loss, lost, against, complaint, penalty,
       stroke,
       cost, price, absence, delay
     ]).
% The name of a row that sums up the others.
keys(total, [total, subtotal, sum, overall, all, average, mean, median, combined]).

%!  typical_key(?Kind:atom, ?Key:atom) is nondet.
%
%   Records that do not say what they are may be taken for Kind, if they have such a Key.

typical([employee, staff, worker, member], [salary, wage, department, dept, role, hire, manager]).
typical([person, individual], [age, salary, email, born, birth, department, gender, grade]).
typical([student, pupil], [grade, gpa, score, mark, exam]).
typical([player], [goal, assist, point]).
typical([user], [username, email, login]).
typical([patient], [diagnosis, ward, dose]).
typical([model, device], [battery, ram, storage, sku, weight]).
typical([plan, tier], [seat, user, storage]).
typical([book], [author, isbn, page]).
typical([film, movie], [director, runtime]).
typical([city, town], [population]).

%!  stretch(?States:list, ?Starts:list, ?Ends:list) is nondet.
%
%   Any of States lasts from one of Starts to one of Ends.

stretch([open, operate, run, last, operation, business, use, service], [open], [close, shut]).
stretch([last, take, run, long, duration, length, span, go],
        [start, begin, commence, depart, departure, leave],
        [end, finish, conclude, complete, arrive, arrival, expire, expiry, land]).
stretch([live, age], [born, bear, birth], [die, death]).
stretch([work, serve, stay, spend, employ], [join, hire, start, begin],
        [leave, retire, resign, quit, end]).
stretch([stay, spend, last], [arrive, arrival, admit, admission, checkin],
        [leave, depart, departure, discharge, checkout]).
stretch([exist, operate, last, business], [found, establish], [close, dissolve]).

%!  cell_word(?Spelling:atom, ?Meaning) is nondet.
%
%   What a value means by itself: flag(Truth), `null`, or `offered` for a way of having a thing.

cells(flag(true), [true, yes, y, included, available, supported, enabled, '✓', '✔', '✅', '☒', '☑']).
cells(flag(false),
      [ false, no, n, none, notincluded, notavailable, unavailable, notsupported, unsupported,
        disabled, '✗', '✘', '❌', '×', '☐'
      ]).
cells(null, ['', '-', '–', '—', '?', null, nil, nan, 'n/a', '#n/a', unknown, tbd, tba, tbc]).
cells(offered, [free, paid, unlimited]).

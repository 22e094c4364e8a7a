:- module(semsim_role_words,
          [ relation_role/2,            % +Relation, -Role
            participant/1,              % ?Role
            converse_verbs/3,           % +Verb, ?Other, -Exchanges
            may_go_unanswered/1,        % ?Verb
            symmetric_word/1,           % +Word
            symmetric_with/2,           % +Word, ?Marking
            joint_activity/1,           % +Verb
            symmetric_preposition/1,    % +Preposition
            converse_prepositions/2,    % +A, ?B
            preposition_entails/2,      % +A, +B
            names_role/2,               % ?Preposition, ?Role
            names_a_part/1,             % +Noun
            way_of_having/2,            % +Verb, -Markings
            excludes_as_habit/1,        % +Verb
            gives_attribute/1,          % +Verb
            benefactive/1,              % +Verb
            durative/1,                 % +Word
            prepositions/3              % +A, +B, -Relation
          ]).
:- use_module(library(lists), [member/2]).

/** <module> What English words say about roles, which WordNet does not record
*/

%!  relation_role(+Relation:atom, -Role:atom) is det.
%
%   Relations that a paraphrase or the parser may trade for each other share a role.

relation_role(Relation, Role) :-
    (   shared_role(Relation, Shared)
    ->  Role = Shared
    ;   Role = Relation
    ).

shared_role(experiencer, agent).
shared_role(recipient, destination).
shared_role(manner, value).
shared_role(quantification, value).
shared_role(possession, association).
shared_role(part, association).
shared_role(kinship, association).

%!  participant(?Role:atom) is nondet.
%
%   To move a word from one of these roles to another changes who does what.

participant(agent).
participant(theme).
participant(destination).
participant(source).
participant(greater).
participant(lesser).

%!  converse_verbs(+Verb:atom, ?Other:atom, -Exchanges:list(pair)) is nondet.
%
%   The verbs tell one event from two sides. Exchanges has Role-OtherRole for
%   each role that changes.

converse_verbs(Verb, Other, Exchanges) :-
    (   converse(Verb, Other, Exchanges)
    ;   converse(Other, Verb, Reverse),
        findall(A-B, member(B-A, Reverse), Exchanges)
    ).

converse(Giving, Getting, [agent-source, destination-agent]) :-
    transfer(Giving, Getting).
converse(Verb, Other, [agent-theme, theme-agent]) :-
    reversal(Verb, Other).
converse(Verb, Other, [agent-Oblique, theme-agent]) :-
    oblique_reversal(Verb, Other, Oblique).

transfer(sell, buy).
transfer(sell, purchase).
transfer(lend, borrow).
transfer(loan, borrow).
transfer(give, receive).
transfer(give, get).
transfer(send, receive).
transfer(pay, receive).
transfer(teach, learn).
transfer(export, import).
transfer(bequeath, inherit).

reversal(precede, follow).
reversal(precede, succeed).
reversal(lead, follow).
reversal(lead, trail).
reversal(frighten, fear).
reversal(scare, fear).
reversal(please, like).

oblique_reversal(own, belong, destination).
oblique_reversal(possess, belong, destination).
oblique_reversal(beat, lose, destination).
oblique_reversal(defeat, lose, destination).
oblique_reversal(employ, work, destination).
oblique_reversal(cause, result, source).
oblique_reversal(cause, stem, source).

%!  may_go_unanswered(?Verb:atom) is nondet.
%
%   Verb may hold although its converse does not: what is sent is not always received.

may_go_unanswered(send).
may_go_unanswered(teach).

%!  symmetric_word(+Word:atom) is semidet.
%
%   Word holds of its two participants in either order.

symmetric_word(Word) :-
    memberchk(Word,
              [ meet, marry, wed, divorce, date, resemble, match, equal, border, adjoin,
                neighbour, neighbor, intersect, overlap, collide, merge, combine, mix,
                differ, agree, disagree, argue, quarrel, fight, battle, wrestle, clash, compete,
                cooperate, collaborate, negotiate, correspond, coincide, correlate, interact,
                chat, converse, look_like, partner, tie, similar, identical, equivalent, different,
                married, related, adjacent, parallel, opposite, close, near, next, compatible,
                sibling, cousin, spouse, colleague, friend, twin
              ]).

%!  symmetric_with(+Word:atom, ?Marking:atom) is nondet.
%
%   Word holds of its subject and its partner in either order. The partner is its `object`,
%   follows a preposition, or follows "of" (`none`).

symmetric_with(Word, Marking) :-
    symmetric(Marking, Words),
    memberchk(Word, Words).

symmetric(object,
          [ meet, marry, wed, divorce, date, resemble, match, equal, border, adjoin, neighbour,
            neighbor, intersect, overlap, fight, battle, wrestle, look_like
          ]).
symmetric(with,
          [ meet, collide, merge, combine, mix, agree, disagree, argue, quarrel, fight, battle,
            wrestle, clash, compete, cooperate, collaborate, negotiate, correspond, coincide,
            correlate, interact, chat, converse, partner, tie, overlap, intersect, talk, speak,
            discuss, play, dance, walk, travel, work, live, dine, trade, share, swap, exchange,
            connect, communicate, contrast, conflict, align, compatible, incompatible,
            consistent, friend, associate, ally, link
          ]).
symmetric(to,
          [ marry, married, engage, engaged, relate, related, similar, identical, equivalent, equal,
            adjacent, parallel, perpendicular, opposite, close, comparable, connect, link
          ]).
symmetric(from, [differ, different, distinct, separate, divorce, divorced]).
symmetric(none,
          [ sibling, cousin, spouse, colleague, friend, twin, neighbour, neighbor, relative, rival,
            competitor, partner, classmate, roommate, teammate, ally, contemporary
          ]).

%!  joint_activity(+Verb:atom) is semidet.
%
%   Verb is symmetric when its partner follows "with".

joint_activity(Verb) :-
    memberchk(Verb,
              [ talk, speak, discuss, play, dance, walk, travel, work, live, dine, trade, share,
                swap, exchange, connect, communicate, contrast, conflict, compare, align
              ]).

%!  way_of_having(+Verb:atom, -Markings:list) is semidet.
%
%   Whoever does Verb to a thing has it (`none`), and is `with` it or `in` it.

way_of_having(Verb, Markings) :-
    (   Verb == wear
    ->  Markings = [none, with, in]
    ;   memberchk(Verb, [own, possess, contain, include, feature, hold, carry])
    ->  Markings = [none, with]
    ).

%!  symmetric_preposition(+Preposition:atom) is semidet.

symmetric_preposition(Preposition) :-
    memberchk(Preposition,
              [ near, beside, next_to, close_to, alongside, opposite, across_from, far_from,
                versus, vs, like
              ]).

%!  converse_prepositions(+A:atom, ?B:atom) is semidet.
%
%   "X A Y" is "Y B X".

converse_prepositions(A, B) :-
    (   symmetric_preposition(A)
    ->  A == B
    ;   sense(A, SenseA),
        sense(B, SenseB),
        msort([SenseA, SenseB], Senses),
        memberchk(Senses, [[above, below], [after, before], [behind, front]])
    ).

%!  preposition_entails(+A:atom, +B:atom) is semidet.

preposition_entails(A, B) :-
    (   A == B
    ->  true
    ;   narrower_preposition(A, Wider),
        memberchk(B, Wider)
    ->  true
    ;   sense(A, Sense),
        sense(B, Sense),
        \+ narrower_preposition(B, _),
        \+ narrower_preposition(A, _)
    ).

narrower_preposition(into, [in, to, inside]).
narrower_preposition(onto, [on, to, upon]).
narrower_preposition(toward, [towards]).
narrower_preposition(towards, [toward]).
narrower_preposition(beside, [next_to, alongside, near, close_to, by]).
narrower_preposition(next_to, [beside, alongside, near, close_to, by]).
narrower_preposition(alongside, [beside, next_to, near, close_to, by]).
narrower_preposition(off, [off_of, from]).
narrower_preposition(off_of, [off, from]).
narrower_preposition(in_front_of, [near]).
narrower_preposition(out_of, [from]).
narrower_preposition(away_from, [from]).
narrower_preposition(throughout, [in, during, through]).

%!  names_role(?Preposition:atom, ?Role:atom) is nondet.
%
%   Preposition says no more than Role does: "gave it to her", "gave her it".

names_role(to, destination).
names_role(for, destination).
names_role(from, source).
names_role(by, agent).
names_role(with, instrument).
names_role(in, location).
names_role(at, location).
names_role(in, time).
names_role(on, time).
names_role(at, time).
names_role(during, time).
names_role(because_of, cause).
names_role(due_to, cause).

%!  benefactive(+Verb:atom) is semidet.
%
%   "Verb her a thing" is "Verb a thing for her", where other verbs have "to her".

benefactive(Verb) :-
    memberchk(Verb,
              [ buy, get, make, build, cook, bake, find, fetch, order, book, reserve, save, pour,
                prepare, draw, knit
              ]).

%!  names_a_part(+Noun:atom) is semidet.
%
%   "The Noun of a region" lies in that region.

names_a_part(Noun) :-
    memberchk(Noun,
              [ part, portion, area, region, centre, center, heart, middle, capital, city, town,
                village, district, province, state, suburb, coast, street, corner
              ]).

%!  excludes_as_habit(+Verb:atom) is semidet.
%
%   A firm may both import and export, but a drug does not both raise and lower a level, nor
%   a party both support and oppose a bill. Verb names such a direction of change, or a stand.

excludes_as_habit(Verb) :-
    memberchk(Verb,
              [ increase, decrease, rise, fall, raise, lower, reduce, grow, shrink, drop, decline,
                boost, climb, gain, surge, soar, plunge, improve, worsen, deteriorate, strengthen,
                weaken, lengthen, shorten, expand, contract, stimulate, inhibit, cause, prevent,
                help, harm, support, oppose, like, dislike, love, hate, enjoy, trust, distrust,
                agree, disagree, believe, allow, permit, forbid, prohibit, ban, disallow, include,
                exclude, accept, reject, refuse, approve, disapprove, comply, violate, pass, fail,
                succeed, precede, follow, exceed, attract, repel, confirm, deny, remember, forget
              ]).

%!  gives_attribute(+Verb:atom) is semidet.
%
%   The object of Verb is the subject's one thing of that kind, as in "charges a $5 fee".

gives_attribute(Verb) :-
    memberchk(Verb, [charge, require, impose, incur, carry, come, earn, pay, get, receive, need]).

%!  durative(+Word:atom) is semidet.
%
%   What Word says of one time may well hold of another too.

durative(Word) :-
    memberchk(Word,
              [ live, work, stay, own, serve, study, teach, play, visit, travel, rise, fall, grow,
                drop, increase, decrease, rain, snow, operate, available, open, closed, busy,
                present, active, erupt, flood, win, host, compete, tour, perform, appear, vote
              ]).

%!  prepositions(+A:atom, +B:atom, -Relation) is det.
%
%   Relation is `same`, `opposite`, `different`, or `loose` where one of them
%   is too vague to differ.

prepositions(A, B, Relation) :-
    (   A == B
    ->  Relation = same
    ;   sense(A, SenseA),
        sense(B, SenseB)
    ->  (   SenseA == SenseB
        ->  Relation = same
        ;   ( opposed(SenseA, SenseB) ; opposed(SenseB, SenseA) )
        ->  Relation = opposite
        ;   ( blurred(SenseA, SenseB) ; blurred(SenseB, SenseA) )
        ->  Relation = loose
        ;   Relation = different
        )
    ;   Relation = loose
    ).

sense(above, above).
sense(over, above).
sense(below, below).
sense(under, below).
sense(beneath, below).
sense(underneath, below).
sense(on, on).
sense(upon, on).
sense(onto, on).
sense(atop, on).
sense(on_top_of, on).
sense(off, off).
sense(off_of, off).
sense(in, inside).
sense(inside, inside).
sense(within, inside).
sense(into, inside).
sense(outside, outside).
sense(out_of, outside).
sense(at, at).
sense(before, before).
sense(prior_to, before).
sense(after, after).
sense(following, after).
sense(during, during).
sense(while, during).
sense(until, until).
sense(till, until).
sense(since, since).
sense(in_front_of, front).
sense(ahead_of, front).
sense(behind, behind).
sense(near, near).
sense(beside, near).
sense(next_to, near).
sense(close_to, near).
sense(alongside, near).
sense(far_from, far).
sense(up, up).
sense(down, down).
sense(to, to).
sense(toward, to).
sense(towards, to).
sense(from, from).
sense(away_from, from).
sense(with, with).
sense(by, by).
sense(about, about).
sense(regarding, about).
sense(concerning, about).
sense(for, for).
sense(against, against).
sense(because_of, because).
sense(due_to, because).
sense(because, because).
sense(despite, despite).
sense(although, despite).

opposed(above, below).
opposed(on, off).
opposed(on, below).
opposed(inside, outside).
opposed(before, after).
opposed(front, behind).
opposed(near, far).
opposed(up, down).
opposed(to, from).
opposed(for, against).

blurred(inside, on).
blurred(inside, at).
blurred(inside, to).
blurred(inside, during).
blurred(on, at).
blurred(on, to).
blurred(on, above).
blurred(at, near).
blurred(at, to).
blurred(at, during).
blurred(to, for).
blurred(from, off).
blurred(from, outside).
blurred(from, since).
blurred(to, until).
blurred(with, Other) :-
    memberchk(Other, [by, inside, on, at, near, to, about]).
blurred(by, Other) :-
    memberchk(Other, [near, at, on, inside, from, before, because]).

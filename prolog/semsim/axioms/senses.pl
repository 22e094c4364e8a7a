:- module(semsim_senses,
          [ word_senses/3,              % +Dictionary, +Concept, -Senses
            sense_relation/5,           % +Dictionary, +Use, +OtherUse, -Relation, -Source
            is_kind_of/3                % +Dictionary, +Concept, +Wider
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, max_list/2, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../lexicon/synonyms',
              [listed_synonyms/2, listed_synonyms/3, listed_wider/2, needs_its_setting/2]).
:- use_module(word_table, [sense_data/3, table_near/3, table_senses/3]).
:- set_prolog_flag(optimise, true).

/** <module> Whether one word may stand for another, given the senses that they are used in

"Lift" and "raise" share a sense, but a lifted tariff is not a raised one. So a link between
two words proves something only if it holds for most uses of the word in such a sentence.

A Dictionary is dictionary(Exported, Table). Exported is the word_senses/3 of the knowledge
bases, and Table is that of word_table.pl. Either may be `none`. A Use is
Concept-setting(Frame, Neighbours). Frame is a verb's kind of complement, or whether a noun is
a `name`. Neighbours are the words near it, with a verb's object as object(Noun), and
`impersonal` if its subject is a thing. Those of a noun include sentence(Words).
*/

:- dynamic remembered/3.

most_remembered(16_384).

%!  word_senses(+Dictionary, +Concept, -Senses:list) is det.

word_senses(dictionary(Exported, Table), Concept, Senses) :-
    arg(1, Concept, Word),
    (   Exported \== none,
        call(Exported, Word, Concept, Found)
    ->  Senses = Found
    ;   Table == none
    ->  Senses = []
    ;   remembered(Word, Concept, Found)
    ->  Senses = Found
    ;   table_senses(Table, Concept, Senses),
        most_remembered(Most),
        flag(semsim_senses, Count, (Count + 1) mod Most),
        ( Count =:= 0 -> retractall(remembered(_, _, _)) ; true ),
        assertz(remembered(Word, Concept, Senses))
    ).

%!  likely_senses(+Dictionary, +Concept, +Setting, -Weighed:list(pair)) is det.
%
%   Each is Share-Sense, and the shares add up to 1.

likely_senses(Dictionary, Concept, Setting, Weighed) :-
    word_senses(Dictionary, Concept, Senses),
    maplist(weighed(Setting), Senses, Raw),
    foldl(add_weight, Raw, 0, Total),
    maplist(as_share(Total), Raw, Weighed).

weighed(setting(Frame, Neighbours), Sense, Weight-Sense) :-
    Sense = sense(_, Share, _, Field, Frames, _, _, Cues),
    ( suits(Frame, Field, Frames) -> Fit = 1 ; misfit(Frame, Fit) ),
    ( member(Cue, Neighbours), memberchk(Cue, Cues) -> Hint = 5 ; Hint = 1 ),
    Weight is Share*Fit*Hint.

% The penalty for a sense that lacks the frame. WordNet is most reliable about personal objects.
misfit(somebody, 0.02) :-
    !.
misfit(_, 0.1).

add_weight(Weight-_, Total0, Total) :-
    Total is Total0 + Weight.

as_share(Total, Weight-Sense, Share-Sense) :-
    Share is Weight/Total.

% Selectional preferences: a concrete object disfavours a verb's mental senses, and an abstract one
% its physical senses, as in "lift a tariff".
suits(any, _, _).
suits(name, name, _).
suits(common, Field, _) :-
    Field \== name.
suits(nothing, _, Frames) :-
    memberchk(nothing, Frames).
suits(clause, _, Frames) :-
    memberchk(clause, Frames).
suits(somebody, _, Frames) :-
    memberchk(somebody, Frames).
suits(thing, Field, Frames) :-
    memberchk(something, Frames),
    \+ memberchk(Field, [cognition, communication]).
suits(abstraction, Field, Frames) :-
    memberchk(something, Frames),
    \+ memberchk(Field, [motion, contact, body]).

%!  sense_relation(+Dictionary, +Use, +OtherUse, -Relation, -Source) is semidet.
%
%   Relation is `equivalent`, `narrower` or `wider`. Source is `synonym` or `hypernym`
%   by WordNet, or `everyday` by the list of lexicon/synonyms.pl.

sense_relation(Dictionary, A-SettingA, B-SettingB, Relation, Source) :-
    functor(A, Kind, _),
    (   listed_synonyms(A, B, SettingA)
    ->  Relation-Source = equivalent-everyday
    ;   likely_senses(Dictionary, A, SettingA, OfA),
        likely_senses(Dictionary, B, SettingB, OfB),
        (   \+ listed_wider(A, B),
            \+ listed_wider(B, A),
            \+ needs_its_setting(A, B),
            settled(Kind, Least),
            is_mostly(OfA, same_as(OfB), Least),
            is_mostly(OfB, same_as(OfA), Least)
        ->  Relation-Source = equivalent-synonym
        ;   falls_under(Dictionary, A-OfA, B-OfB, Source)
        ->  \+ falls_under(Dictionary, B-OfB, A-OfA, _),
            \+ points_elsewhere(Dictionary, Source, SettingA, OfA, OfB),
            Relation = narrower
        ;   falls_under(Dictionary, B-OfB, A-OfA, Source),
            \+ points_elsewhere(Dictionary, Source, SettingB, OfB, OfA),
            Relation = wider
        )
    ).

% However rare a noun's sense is, its sentence may call for it: the mouse that goes with a laptop.
points_elsewhere(dictionary(_, Table), hypernym, setting(common, Neighbours), Narrower, Wider) :-
    memberchk(sentence(Words), Neighbours),
    pairs_values(Narrower, Senses),
    partition(passes(below(n, Wider)), Senses, Meant, Rest),
    % A word such as "man" goes with anything. Senses in one field are too alike to tell apart.
    \+ ( member(Sense, Meant), sense_data(field, Sense, person), is_established(Sense) ),
    findall(Field, ( member(Sense, Meant), sense_data(field, Sense, Field) ), Fields),
    exclude(passes(in_field([name|Fields])), Rest, [Other|Others]),
    findall(Hint,
            ( member(Word, Words),
              ( Table == none -> Near = [] ; table_near(Table, Word, Near) ),
              member(Hint, [[Word, 100]|Near])
            ),
            Hints),
    maplist(best_hint(Hints), [Meant, [Other|Others]], [Own, Rival]),
    Rival >= Own + 12.

% Words that have nothing to do with each other reach a cosine of about 0.28 by chance.
best_hint(Hints, Senses, Best) :-
    findall(Cosine,
            ( member(Sense, Senses),
              sense_data(cues, Sense, Cues),
              member([Word, Cosine], Hints),
              memberchk(Word, Cues)
            ),
            Cosines),
    max_list([28|Cosines], Best).

% The share of a word's uses that settles its sense. A verb's senses lie closer together.
settled(v, 0.6) :-
    !.
settled(_, 0.5).

falls_under(_, Lower-_, Upper-_, everyday) :-
    listed_wider(Lower, Upper),
    !.
falls_under(Dictionary, Lower-Narrower, Concept-Own, hypernym) :-
    \+ listed_wider(Concept, Lower),
    functor(Lower, Kind, _),
    findall(Sense,
            ( listed_synonyms(Concept, Synonym),
              likely_senses(Dictionary, Synonym, setting(any, []), [Sense|_])
            ),
            Borrowed),
    append(Own, Borrowed, Wider),
    (   ( is_creature_and_food(Narrower) -> Least = 0.15 ; settled(Kind, Least) ),
        is_mostly(Narrower, below(Kind, Wider), Least)
    ->  true
    ;   % With no frequent sense to go by, one that is a concrete kind of the wider word will do.
        \+ ( member(_-Each, Narrower), is_established(Each) ),
        is_mostly(Narrower, thing_below(Wider), 0.15)
    ).

% The animal and food senses of a word such as "lamb" count as one.
is_creature_and_food(Weighed) :-
    is_mostly(Weighed, in_field([animal, food]), 0.9).

% A sense that SemCor attests. Plants and foods are left out, as their words regularly have a second
% sense: an oak is a tree and a wood, a sardine a fish and a dish.
is_established(Sense) :-
    sense_data(tagged, Sense, Count),
    Count > 2,
    sense_data(field, Sense, Field),
    \+ memberchk(Field, [plant, food]).

is_mostly(Weighed, Test, Least) :-
    reaches(Weighed, Test, 0, Least).

reaches([Share-Sense|Weighed], Test, Total0, Least) :-
    ( passes(Test, Sense) -> Total is Total0 + Share ; Total = Total0 ),
    ( Total >= Least -> true ; reaches(Weighed, Test, Total, Least) ).

passes(in_field(Fields), Sense) :-
    sense_data(field, Sense, Field),
    memberchk(Field, Fields).
passes(same_as(Others), Sense) :-
    sense_data(synset, Sense, Synset),
    share_of(Synset, Others, _).
passes(below(Kind, Others), Sense) :-
    (   sense_data(above, Sense, Above),
        member(Share-sense(Synset, _, _, Field, _, _, _, _), Others),
        memberchk(Synset, Above),
        is_usual(Kind, Field, Share)
    ;   Kind == n,                      % "lawsuit" entails "suit", in a minority sense
        sense_data(synset, Sense, Synset),
        share_of(Synset, Others, Share),
        Share >= 0.2
    ).
passes(thing_below(Others), Sense) :-
    sense_data(above, Sense, Above),
    member(_-sense(Synset, _, _, Field, _, _, _, _), Others),
    memberchk(Synset, Above),
    memberchk(Field, [animal, artifact, food, plant, person, object, substance, 'Tops']).

share_of(Synset, Weighed, Share) :-
    memberchk(Share-sense(Synset, _, _, _, _, _, _, _), Weighed).

% How frequent the wider word's sense must be. For a concrete noun any will do, since the narrower
% word selects it: a sitar is an instrument.
is_usual(Kind, Field, Share) :-
    (   Kind \== n
    ->  Share >= 0.2
    ;   memberchk(Field, [act, attribute, cognition, communication, event, feeling, state])
    ->  Share >= 0.08
    ;   true
    ).

%!  is_kind_of(+Dictionary, +Concept, +Wider) is semidet.
%
%   Some sense of Concept is, or falls under, a sense of Wider that is not rare.

is_kind_of(Dictionary, Concept, Wider) :-
    word_senses(Dictionary, Concept, Senses),
    word_senses(Dictionary, Wider, Others),
    member(sense(Own, _, _, _, _, Above, _, _), Senses),
    member(sense(Synset, Share, _, _, _, _, _, _), Others),
    ( memberchk(Synset, Above) -> true ; Synset == Own, Share >= 10 ),
    !.

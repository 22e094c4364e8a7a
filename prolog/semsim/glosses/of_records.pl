:- module(semsim_record_glosses,
          [ record_glosses/5            % +Sets, +Lexicon, +Context, +Words, -Readings
          ]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../lexicon/measures', [key_class/2, measure_word/3]).
:- use_module('../lexicon/reckoning', [dealing/2]).
:- use_module('../records/proof', [claim_in_context/6, tidied/2]).
:- use_module('../records/queries', [answer//2]).
:- use_module('../records/store', [column/4, column_trait/2, record_set/4, set_trait/2]).
:- use_module('../records/words', [word_base/2]).
:- use_module(columns, [amounts/2, measures/2]).
:- use_module(cues, [is_plain_claim/1, unknown_nouns/4, within/2, wording/4]).
:- use_module(subjects, [claim_sketch/4]).
:- use_module(suggestions, [suggestion/3]).

/** <module> The glosses of a claim about records, and whether each is true
*/

most_glosses(16).
most_inferences(3_000_000).

%!  record_glosses(+Sets:list, +Lexicon, +Context:list, +Words:list, -Readings:list) is det.
%
%   The arguments are as for record_proof/5. There is a reading(Set, Names, Wording, Needs,
%   Glosses) for each set that the claim may be about. Names are those that it says, Wording is as
%   for wording/4, and Needs has the spans of its numbers and cues. A gloss is
%   gloss(Query, Truth, Covers, Steps), where Covers has the spans that it accounts for.

record_glosses(Sets, Lexicon, Context, Plain, Readings) :-
    (   claim_in_context(Sets, Lexicon, Context, Plain, Words, Topic),
        Topic.others == false,
        is_plain_claim(Words)
    ->  findall(Reading, ( member(Set, Sets), reading(Set, Lexicon, Topic, Words, Reading) ),
                Readings)
    ;   Readings = []
    ).

reading(Set, lexicon(Dictionary, _), Topic, Words, reading(Set, Names, Wording, Needs, Glosses)) :-
    claim_sketch(Set, Topic, Words, Sketch),
    \+ has_another_dealing(Sketch),
    findall(Query-Covers, suggestion(Sketch, Query, Covers), Found),
    sort(Found, Suggestions),
    is_about_the_set(Dictionary, Sketch),
    most_inferences(Limit),
    call_with_inference_limit(
        findall(gloss(Query, Truth, Covers, Steps),
                ( member(Query-Covers, Suggestions),
                  once(phrase(answer(Query, Truth), All)),
                  ( Truth == true -> true ; \+ memberchk(guess, Covers) ),
                  \+ leaves_out_a_key(Sketch, Query, Truth),
                  tidied(All, Steps)
                ),
                Glosses),
        Limit, Outcome),
    Outcome \== inference_limit_exceeded,
    once(( member(gloss(Query, _, _, _), Glosses), is_worth_asking(Sketch, Query) )),
    length(Glosses, Count),
    most_glosses(Most),
    Count =< Most,
    findall(Name, member(_-Name, Sketch.names), Names),
    needs(Sketch, Needs),
    (   \+ ( member(key(_, Key, _, _), Sketch.keys), \+ column_trait(Key, naming) ),
        \+ amounts(Sketch, [_])
    ->  Wording = free
    ;   findall(Word, ( set_word(Set, Word) ; member(Word, [score, mark]) ), Known),
        append(Needs, Sketch.spans, Spans),
        wording(Words, Spans, Known, Wording)
    ).

% That key may be what makes the claim true, as in "worth $60 at cost". Next to a key that the gloss
% does use, it may also make the claim false: "occupied beds".
leaves_out_a_key(Sketch, Query, Truth) :-
    member(key(Start-End, _, same, _), Sketch.keys),
    \+ ( member(key(Start-End, Own, _, _), Sketch.keys),
         ( column_trait(Own, naming) ; column_trait(Own, time) ; uses(Query, Own) )
       ),
    (   Truth == false
    ;   member(key(From-To, Column, _, _), Sketch.keys),
        uses(Query, Column),
        ( From =:= End + 1 ; Start =:= To + 1 )
    ).

uses(Query, Column) :-
    once(( sub_term(Part, Query), Part == Column )).

% A value by itself is for policy/records/, unless the claim names both its row and its column.
is_worth_asking(Sketch, Query) :-
    (   Query = about(the-_, amount(field(one, Column), _))
    ->  Sketch.names = [_],
        ( memberchk(key(_, Column, _, _), Sketch.keys) -> true ; amounts(Sketch, [Column]) ),
        \+ set_trait(Sketch.set, size(1)),
        \+ memberchk(cue(left, _), Sketch.cues)
    ;   Query \= about(count(_)-things(_, _, [plural], [], _), true)
    ).

% A plan that has 100 seats has not sold 100.
has_another_dealing(Sketch) :-
    member(w(_, _, _, Notes), Sketch.words),
    memberchk(lemma(v, Verb), Notes),
    dealing(Verb, Side),
    Side \== getting,
    \+ memberchk(key(_, _, _, _), Notes).

% A word with other senses needs a gloss only if it has one: "over" may compare nothing.
needs(Sketch, Needs) :-
    findall(Span,
            (   member(lit(_, Span, _), Sketch.literals)
            ;   member(cue(Kind, Span), Sketch.cues),
                \+ memberchk(Kind, [left, aggregate(sum)]),
                ( Kind == all -> is_distributive(Sketch.words, Span) ; true ),
                \+ ( Kind = changed(_), memberchk(w(than, _, _, _), Sketch.words) ),
                \+ ( member(key(Own, _, same, _), Sketch.keys), within(Span, Own) ),
                \+ ( Span = Start-_, member(w(Form, Start, _, _), Sketch.words),
                     memberchk(Form, [over, under, up, down, off, above, below])
                   )
            ),
            All),
    sort(All, Needs).

% "Every year", "all were", but not "of all" or "both cheap and good".
is_distributive(Words, Start-_) :-
    (   Start =:= 0
    ->  true
    ;   nextto(w(Before, _, _, _), w(Form, Start, _, _), Words),
        memberchk(Form, [every, each]),
        Before \== than
    ).

% A noun that the set does not have may be its records' kind or an amount's unit, but neither a name
% nor another measure. If no key is said, it could well be what is measured.
is_about_the_set(Dictionary, Sketch) :-
    _{set: Set, spans: Spans, words: Words, cues: Cues} :< Sketch,
    findall(Key, ( member(key(_, Key, _, _), Sketch.keys), \+ column_trait(Key, naming) ), Keys),
    findall(Word, set_word(Set, Word), Known),
    unknown_nouns(Dictionary, Words, Known, Unknown),
    \+ ( member(Word, Unknown),
         Word = w(_, Start, End, Notes),
         \+ ( member(Span, Spans), within(Start-End, Span) ),
         \+ memberchk(spelt(_, _), Notes),
         (   memberchk(capital, Notes), ( Start > 0 ; Sketch.names == [] )
         ;   word_base(Word, Base),
             ( key_class(money, Base) ; measure_word(_, _, Base), \+ key_class(merit, Base) ),
             \+ ( member(cue(extreme(as(Adjective)), _), Cues), measure_word(Adjective, _, Base) ),
             \+ ( column(Column, Set, _, _), measures(Column, Base) )
         ;   Keys == [],
             \+ names_the_records(Sketch, Start),
             \+ ( column(Column, Set, _, _), word_base(Word, Base), measures(Column, Base) ),
             \+ ( member(cue(extreme(as(_)), _-Before), Cues), Start =:= Before + 1 )
         )
       ).

% "The three laptops".
names_the_records(Sketch, Start) :-
    set_trait(Sketch.set, size(Size)),
    member(lit(quantity(exactly(Size), unit(number, 1)), _-End, _), Sketch.literals),
    Start =:= End + 1.

set_word(Set, Word) :-
    (   record_set(Set, _, _, Titles),
        member(Title, Titles),
        member(Word, Title)
    ;   column(_, Set, Needed, Spare),
        ( member(Word, Needed) ; member(Word, Spare) )
    ;   set_trait(Set, kind(Word))
    ;   record_set(Set, _, Parent, _),
        Parent \== none,
        set_word(Parent, Word)
    ).

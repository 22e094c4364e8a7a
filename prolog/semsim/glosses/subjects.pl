:- module(semsim_gloss_subjects,
          [ claim_sketch/4              % +Set, +Topic, +Words, -Sketch
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, partition/4]).
:- use_module(library(lists), [append/3, intersection/3, last/2, max_member/2, member/2]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module('../records/literals', [literal//1]).
:- use_module('../records/reading', [spanned//2, spelling//1]).
:- use_module('../records/store',
              [column/4, column_trait/2, datum/5, record_set/4, set_trait/2, spelt/4]).
:- use_module('../records/things', [moment//2]).
:- use_module('../records/words', [plain_words/2, word_base/2]).
:- use_module(cues, [cues/2, literals/2, within/2]).

/** <module> Which records, times and columns of one set a claim names, in whatever grammar
*/

%!  claim_sketch(+Set, +Topic:dict, +Words:list, -Sketch:dict) is semidet.
%
%   Words are as with_mentions/4 gives them. Fails if it is unclear which label goes with which.
%
%     | names    | Span-Condition for the things that it is about, all by one column |
%     | labels   | Conditions on them all, such as a department |
%     | times    | Span-Conditions |
%     | keys     | key(Span, Column, How, Said), with the words of its key that are said |
%     | cues, literals | Those that are no part of a name or a time |
%     | spans    | All the characters that are accounted for |

claim_sketch(Set, Topic, Words, Sketch) :-
    S = _{set: Set, topic: none, aggregate: one, ambient: []},
    named(Words, S, Found),
    findall(Span-Conditions, member(Span-time(Conditions), Found), Times),
    findall(Span-named(Column, Spelling), member(Span-named(Column, Spelling), Found), Labelled),
    with_topic(Set, Topic, Labelled, Known),
    subjects(Known, Names, Said),
    findall(Span, member(Span-_, Found), Taken),
    keys(Set, Words, Taken, Keys),
    findall(Flag, narrowing(Words, Keys, Flag), Flags),
    append(Said, Flags, Labels),
    cues(Words, AllCues),
    literals(Words, AllLiterals),
    exclude(is_within(2, Taken), AllCues, Cues),
    findall(Span, ( member(Span, Taken) ; member(key(Span, _, _, _), Keys) ), Spans),
    exclude(is_taken_literal(Spans), AllLiterals, Literals),
    Sketch = _{set: Set, names: Names, labels: Labels, times: Times, keys: Keys, cues: Cues,
               literals: Literals, spans: Spans, words: Words}.

% "Among the vegetarian dishes", "the cheapest plan with SSO".
narrowing(Words, Keys, flag(Column, Start-End)) :-
    member(key(Start-End, Column, _, _), Keys),
    column_trait(Column, holds(flag)),
    append(_, [w(Before, _, _, _), w(_, Start, _, _)|_], Words),
    (   Before == with
    ->  \+ memberchk(w(only, _, _, _), Words)
    ;   \+ memberchk(Before, [non, only]),
        append(_, [w(_, _, End, _), Next|_], Words),
        column(Column, Set, _, _),
        once(( word_base(Next, Noun), ( set_trait(Set, kind(Noun)) ; key_class(thing, Noun) ) ))
    ).

is_within(Argument, Spans, Term) :-
    arg(Argument, Term, Inner),
    member(Span, Spans),
    within(Inner, Span),
    !.

is_taken_literal(Taken, Literal) :-
    (   Literal = lit(date(Range), Own, _),
        ( Range = between(_, _) ; Range = period(_, _) )
    ->  setof(Span, ( member(Span, Taken), within(Span, Own) ), [_, _])
    ;   is_within(2, Taken, Literal)
    ).

% The longest mention at each word, from the left.
named([], _, []).
named([Word|Words], S, Found) :-
    findall(Left-(Span-Mention)-Rest,
            ( phrase(spanned(mention(S, Mention), Span), [Word|Words], Rest), length(Rest, Left) ),
            All),
    (   msort(All, [_-First-Rest|_])
    ->  Found = [First|Later],
        named(Rest, S, Later)
    ;   named(Words, S, Found)
    ).

mention(S, time(Conditions)) -->
    \+ [w(the, _, _, _)],
    moment(S, Conditions).
mention(S, named(Column, Spelling)) -->
    \+ literal(lit(quantity(_, unit(money(_), _)), _, _)),
    spelling(Spelling),
    { \+ word_class(_, Spelling),
      \+ memberchk(Spelling, [a, the]),
      get_dict(set, S, Set),
      record_set(Set, Source, _, _),
      findall(Rank-Each,
              ( column(Each, Set, _, _), \+ column_trait(Each, time),
                once(spelt(Spelling, Source, Each, _)),
                ( column_trait(Each, naming) -> Rank = 0 ; Rank = 1 )
              ),
              Columns),
      msort(Columns, [_-Column|_])
    }.

% A surname, where no other name has it.
mention(S, named(Column, Spelling)) -->
    [w(Form, _, _, Notes)],
    { memberchk(capital, Notes),
      \+ memberchk(spelt(_, _), Notes),
      \+ memberchk(key(_, _, _), Notes),
      get_dict(set, S, Set),
      set_trait(Set, size(Size)),
      Size =< 200,
      column(Column, Set, _, _),
      column_trait(Column, naming),
      findall(Own-Last,
              ( datum(_, Column, _, Text, text(Own, _)), plain_words(Text, Words),
                memberchk(w(Form, _, _, _), Words), last(Words, w(Last, _, _, _))
              ),
              Found),
      sort(Found, [Spelling-Form])
    }.

with_topic(Set, Topic, Said, Known) :-
    findall((0-0)-named(Column, Spelling),
            (   (   member(Spelling, Topic.labels)
                ;   \+ ( member(_-named(Own, _), Said), column_trait(Own, naming) ),
                    Topic.subject = [Spelling]
                ),
                column(Column, Set, _, _),
                once(spelt(Spelling, _, Column, _))
            ),
            Implied),
    append(Said, Implied, Known).

subjects(Known, Names, Labels) :-
    sort(2, @<, Known, Distinct),
    findall(Count-Naming-Column,
            ( member(_-named(Column, _), Distinct),
              aggregate_all(count, member(_-named(Column, _), Distinct), Count),
              ( column_trait(Column, naming) -> Naming = 1 ; Naming = 0 )
            ),
            Columns),
    (   max_member(_-_-Main, Columns)
    ->  partition(subsumes_term(_-named(Main, _)), Distinct, Own, Others),
        msort(Own, Names),
        findall(Label, member(_-Label, Others), Labels),
        sort(1, @<, Labels, Once),
        length(Labels, Length),
        length(Once, Length),
        (   Names = [_]
        ->  true
        ;   \+ ( member(named(Other, _), Labels), column_trait(Other, naming) )
        )
    ;   Names-Labels = []-[]
    ).

keys(Set, Words, Taken, Keys) :-
    findall(Span-Said-How,
            ( append(_, From, Words),
              From = [w(Form, Start, _, Notes)|_],
              member(key(Length, Said, How), Notes),
              \+ ( Length =:= 1, word_class(function_word, Form) ),
              length(Own, Length),
              append(Own, _, From),
              last(Own, w(_, _, End, _)),
              Span = Start-End,
              \+ is_within(1, Taken, Span-Said)
            ),
            Mentions),
    findall(Word,
            ( member(_-Said-_, Mentions), member(Word, Said) ; member(w(Word, _, _, _), Words) ),
            Covered),
    findall(key(Span, Column, How, Met),
            ( column(Column, Set, Needed, _),
              member(Span-Said-How, Mentions),
              once(( member(Word, Said), memberchk(Word, Needed) )),
              intersection(Needed, Covered, Met)
            ),
            Found),
    sort(Found, Keys).

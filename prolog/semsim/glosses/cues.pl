:- module(semsim_gloss_cues,
          [ cues/2,                     % +Words, -Cues
            literals/2,                 % +Words, -Literals
            is_plain_claim/1,           % +Words
            unknown_nouns/4,            % +Dictionary, +Words, +Known, -Nouns
            wording/4,                  % +Words, +Spans, +Known, -Wording
            within/2                    % +Inner, +Outer
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../axioms/senses', [is_kind_of/3, sense_relation/5]).
:- use_module('../axioms/word_table', [table_facts/4]).
:- use_module('../lexicon/measures', [key_class/2, measure_word/3, same_key/2]).
:- use_module('../lexicon/reckoning', [cue_word/2, prose_word/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module('../records/literals', [literal//1]).
:- use_module('../records/mentions', [degree/3]).
:- use_module('../records/reading', [any//1, optional//1, said//1, spanned//2, word//1]).
:- use_module('../records/words', [word_base/2]).

/** <module> The words of a claim that ask for a sum or a comparison

Where the grammar of records/ cannot read a claim, its cues, names and numbers still suggest what it
may say. A gloss says one such thing in plain words. Logic finds whether the gloss is true, and an
inference model whether the claim means it: see policy/glosses.pl.

A cue is cue(Kind, Span), where Kind is

  | extreme(Way), compared(Way), changed(Way) | "the most", "ahead of", "grew" |
  | multiplied(Factor), aggregate(Aggregate)  | "doubled", "in total" |
  | only, all, left                           | "only", "every", "remaining" |

Way is `more`, `less`, `same`, `any`, as(Adjective) for "cheapest", not(Adjective), or winning(Way)
for "ahead", which is more only where more is better.
*/

%!  cues(+Words:list, -Cues:list) is det.
%
%   A word may give several. Those within a number, such as "more than 5", give none.

cues(Words, Cues) :-
    literals(Words, Literals),
    findall(cue(Kind, Span),
            ( append(_, From, Words),
              phrase(cue(Kind, Span), From, _),
              \+ ( member(lit(_, Own, _), Literals), within(Span, Own) )
            ),
            Found),
    sort(Found, All),
    exclude(is_part_of_another(All), All, Cues).

is_part_of_another(Cues, cue(_, Span)) :-
    member(cue(_, Other), Cues),
    Other \== Span,
    within(Span, Other).

cue(Kind, Span) -->
    spanned(degree_word(Degree, Way), Span),
    (   { Degree == superlative }
    ->  { Kind = extreme(Way) }
    ;   \+ \+ than_all
    ->  { Kind = extreme(Way) }
    ;   { Kind = compared(Way) }
    ).
cue(Kind, Span) -->
    spanned(said(Meaning), Span),
    { meaning_cue(Meaning, Kind) }.
cue(changed(Way), Span) -->
    ( said(be) ; word(',') ),
    spanned(said(moved(Way)), Span).
cue(all, Span) -->
    spanned(word(both), Span).
cue(Kind, Start-End) -->
    [Word],
    { Word = w(_, Start, End, _), word_base(Word, Base), cue_word(Base, Kind) },
    { \+ ( arg(1, Word, Form), degree(Form, _, _) ) },
    \+ ( { Base == over }, optional(word(the)), literal(_) ).
cue(only, Span) -->
    spanned(any([only, sole]), Span),
    \+ literal(_).

degree_word(Degree, Way) -->
    [w(Form, _, _, Notes)],
    (   { memberchk(Form-Degree-Sign, [ more-comparative-more, less-comparative-less,
                                        most-superlative-more, least-superlative-less
                                      ])
        },
        [w(Adjective, _, _, _)],
        { measure_word(Adjective, Use, _), Use \== verb }
    ->  { Sign == more -> Way = as(Adjective) ; Way = not(Adjective) }
    ;   { member(Degree, [comparative, superlative]), Meaning =.. [Degree, Own],
          phrase(said(Meaning), [w(Form, 0, 0, [])])
        }
    ->  { Way = Own }
    ;   { memberchk(Form-Degree-Adjective, [ best-superlative-good, worst-superlative-bad,
                                             better-comparative-good, worse-comparative-bad
                                           ])
        ; degree(Form, Degree, Adjective)
        ; memberchk(lemma(m, Adjective), Notes), Adjective \== Form,
          member(Ending-Degree, [est-superlative, er-comparative]), atom_concat(_, Ending, Form)
        }
    ->  { Way = as(Adjective) }
    ).

than_all --> word(than), optional(any([in, on, at])), any([any, every, all, anyone, everyone]), !.
than_all --> [_], than_all.

meaning_cue(change(Way), changed(Way)) :-
    Way \== any.
meaning_cue(movement(Way), changed(Way)).
meaning_cue(unchanged, changed(same)).
meaning_cue(exceed, compared(more)).
meaning_cue(multiplied(Factor), multiplied(Factor)).
meaning_cue(aggregate(Aggregate), aggregate(Aggregate)).
meaning_cue(add_up, aggregate(sum)).
meaning_cue(quantifier(all), all).

%!  literals(+Words:list, -Literals:list) is det.

literals([], []).
literals([Word|Words], Literals) :-
    (   phrase(literal(Literal), [Word|Words], Rest)
    ->  Literals = [Literal|Later],
        literals(Rest, Later)
    ;   literals(Words, Literals)
    ).

%!  within(+Inner:pair, +Outer:pair) is semidet.

within(Start-End, From-To) :-
    From =< Start,
    End =< To.

%!  is_plain_claim(+Words:list) is semidet.
%
%   It denies nothing and sets no condition, so that it says at least what its gloss does.

is_plain_claim(Words) :-
    literals(Words, Literals),
    \+ ( member(w(Form, Start, End, _), Words),
         (   member(Class, [negation, condition]), word_class(Class, Form), Form \== when
         ;   memberchk(Form,
                       [or, without, except, excluding, may, might, could, would, should, must])
         ),
         \+ ( member(lit(_, Span, _), Literals), within(Start-End, Span) )
       ).

%!  wording(+Words:list, +Spans:list(pair), +Known:list(atom), -Wording:atom) is det.
%
%   Wording is `bare` if each word is within Spans, is Known or says nothing, and otherwise `free`.

wording(Words, Spans, Known, Wording) :-
    (   member(Word, Words),
        Word = w(Form, Start, End, _),
        \+ ( member(Span, Spans), within(Start-End, Span) ),
        \+ memberchk(Form, [ a, an, the, of, in, on, at, by, to, from, for, with, between, across,
                             among, and, than, as, its, their, it, there, ',', '.', '\'s'
                           ]),
        \+ phrase(( said(be) ; said(perfect) ; said(do) ; said(have_amount) ; any([got, get]) ),
                  [Word]),
        \+ ( word_base(Word, Base),
             ( memberchk(Base, Known) ; prose_word(light, Base) )
           )
    ->  Wording = free
    ;   Wording = bare
    ).

%!  unknown_nouns(+Dictionary, +Words:list, +Known:list(atom), -Nouns:list) is det.
%
%   The nouns and names among Words that none of the words Known accounts for. The model takes
%   "profit" for "revenue", so logic has to notice.

unknown_nouns(Dictionary, Words, Known, Nouns) :-
    literals(Words, Literals),
    cues(Words, Cues),
    findall(Span, ( member(lit(_, Span, _), Literals) ; member(cue(_, Span), Cues) ), Spans),
    include(is_noun, Words, All),
    exclude(is_accounted_for(Dictionary, Known, Spans), All, Nouns).

is_noun(w(Form, Start, _, Notes)) :-
    (   memberchk(lemma(n, _), Notes)
    ->  true
    ;   Start > 0,
        memberchk(capital, Notes),
        \+ word_class(_, Form)
    ).

is_accounted_for(Dictionary, Known, Spans, Word) :-
    Word = w(_, Start, End, _),
    (   member(Span, Spans),
        within(Start-End, Span)
    ;   word_base(Word, Base),
        (   memberchk(Base, Known)
        ;   prose_word(light, Base)
        ;   key_class(thing, Base)
        ;   member(Other, Known),
            is_akin(Dictionary, Base, Other)
        )
    ),
    !.

is_akin(_, Noun, Other) :-
    ( same_key(Noun, Other) ; measure_word(Other, _, Noun) ).
is_akin(Dictionary, Noun, Other) :-
    (   is_kind_of(Dictionary, n(Other), n(Noun))
    ;   sense_relation(Dictionary, n(Noun)-setting(any, []), n(Other)-setting(any, []), equivalent,
                       _)
    ;   Dictionary = dictionary(_, Table),
        Table \== none,
        table_facts(Table, n(Noun), _, Facts),
        arg(10, Facts, Derived),
        memberchk(Other, Derived)
    ).

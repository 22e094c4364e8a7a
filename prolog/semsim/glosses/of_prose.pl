:- module(semsim_prose_glosses,
          [ prose_glosses/5             % +Dictionary, +Premise, +Claim, -Wording, -Glosses
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../axioms/senses', [is_kind_of/3, word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module('../lexicon/reckoning', [prose_word/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module('../records/literals', [literal//1]).
:- use_module('../records/sentences', [is_content/1, is_verb/1, sentences/2]).
:- use_module('../records/words', [word_base/2]).
:- use_module(cues, [cues/2, is_plain_claim/1, literals/2, unknown_nouns/4, wording/4]).
:- use_module(stated, [bases/2, counted_nouns/2, prose_amounts/2]).
:- use_module(workings, [working//6]).

/** <module> The glosses of a claim about prose, and whether each is true

A gloss is the prose itself, with one thing that follows from its amounts put in the claim's own
figure. The model readily takes one noun for another, so logic holds the claim to its operands.
*/

most_amounts(20).

%!  prose_glosses(+Dictionary, +Premise:list, +Claim:list, -Wording:atom, -Glosses:list) is det.
%
%   A gloss is gloss(Edit, Truth, Steps). Edit is as in workings.pl, but added(What, At) says
%   where the sentence goes. Steps are as for
%   prose_proof/4.

prose_glosses(Dictionary, Premise, Words, Wording, Glosses) :-
    prose_amounts(Premise, Amounts),
    length(Amounts, Count),
    most_amounts(Most),
    (   between(1, Most, Count),
        is_plain_claim(Words),
        known_words(Premise, Amounts, Known),
        unknown_nouns(Dictionary, Words, Known, Unknown),
        maplist(is_an_event(Dictionary), Unknown)
    ->  cues(Words, Cues),
        literals(Words, Literals),
        bases(Words, Bases),
        Claim = _{words: Words, cues: Cues, literals: Literals, bases: Bases, premise: Premise},
        findall(Gloss, gloss(Dictionary, Amounts, Claim, Gloss), Found),
        sort(Found, Glosses),
        prose_wording(Amounts, Claim, Glosses, Wording)
    ;   Wording-Glosses = free-[]
    ).

% The words of the operands' sentences count, those of a first one that sets the scene, and one kind
% of cue.
prose_wording(Amounts, Claim, Glosses, Wording) :-
    findall(Base,
            ( member(gloss(_, _, Steps), Glosses), member(operand(Span), Steps),
              member(Amount, Amounts), Amount.literal = lit(_, Span, _),
              Amount.sentence = _-Sentence, member(Word, Sentence), is_content(Word),
              word_base(Word, Base)
            ;   member(gloss(added(What, _), _, _), Glosses),
                functor(What, Name, _),
                prose_word(Name, Base)
            ;   sentences(Claim.premise, [Opening|_]),
                literals(Opening, []),
                member(w(_, _, _, Notes), Opening),
                memberchk(lemma(n, Base), Notes)
            ),
            Known),
    findall(Name, ( member(cue(Kind, _), Claim.cues), functor(Kind, Name, _) ), Names),
    findall(Span,
            (   member(lit(_, Span, _), Claim.literals)
            ;   sort(Names, [Name]), \+ memberchk(Name, [extreme, only, all]),
                member(cue(_, Span), Claim.cues)
            ),
            Spans),
    wording(Claim.words, Spans, Known, Wording).

% "The trip" may be a word for what the prose tells, where "the tunnel" is some other thing.
is_an_event(Dictionary, w(_, _, _, Notes)) :-
    \+ memberchk(capital, Notes),
    memberchk(lemma(n, Noun), Notes),
    \+ key_class(money, Noun),
    word_senses(Dictionary, n(Noun), [Sense|_]),
    sense_data(field, Sense, Field),
    memberchk(Field, [act, event]).

% Any sum of money is some price.
known_words(Premise, Amounts, Known) :-
    findall(Base,
            (   member(Word, Premise), word_base(Word, Base)
            ;   member(Amount, Amounts),
                Amount.literal = lit(quantity(_, Unit), _, _),
                ( Unit = unit(money(_), _) ; Unit = per(unit(money(_), _), _) ),
                member(Base, [price, cost, money])
            ),
            Found),
    sort(Found, Known).

gloss(Dictionary, Amounts, Claim, gloss(Edit, Truth, Steps)) :-
    target(Amounts, Claim, Target),
    phrase(working(Amounts, Claim, Target, Operands, Change, Truth), Worked),
    Truth \== open,
    maplist(is_as_real(Claim), Operands),
    counts_the_same(Dictionary, Claim, Target, Operands),
    has_no_other_figure(Claim, Target, Operands),
    names_no_other(Claim, Amounts, Operands),
    has_their_parties(Claim, Operands, Change),
    ( Change = added(total(_)) -> has_their_kind_of_verb(Claim, Operands) ; true ),
    (   Change = added(What)
    ->  end_of_sentences(Operands, At),
        Edit = added(What, At)
    ;   Edit = Change
    ),
    findall(operand(Span), ( member(Each, Operands), Each.literal = lit(_, Span, _) ), Used),
    append(Used, Worked, Steps).

% The one figure that the prose does not have. With none, any that follows "by" may be worked out.
target(Amounts, Claim, Target) :-
    findall(Literal,
            ( member(Literal, Claim.literals), Literal = lit(quantity(_, _), _, _),
              \+ is_numbering(Claim.words, Literal)
            ),
            Figures),
    exclude(is_stated(Amounts), Figures, New),
    (   New = [Target]
    ->  true
    ;   New == [],
        (   member(Target, Figures),
            Claim.cues \== []
        ;   Target = none
        )
    ).

is_numbering(Words, lit(quantity(exactly(Count), unit(Dimension, _)), Start-_, _)) :-
    memberchk(Dimension, [number, duration, months]),
    memberchk(Count, [2, 3, 4]),
    append(_, [w(Form, _, _, _), w(_, Start, _, _)|_], Words),
    memberchk(Form, [the, all]).

is_stated(Amounts, lit(Value, _, _)) :-
    member(Amount, Amounts),
    Amount.literal = lit(Value, _, _),
    !.

% A forecast or a supposition gives no fact, unless the claim is one too.
is_as_real(Claim, Amount) :-
    Amount.sentence = _-Sentence,
    ( memberchk(w(will, _, _, _), Claim.words) -> is_ahead(Claim.premise) ; true ),
    forall(( member(Word, Sentence), is_unreal(Word, Base) ),
           (   member(Own, Claim.words),
               (   word_base(Own, Base)
               ;   Base == will, Own = w(Form, _, _, _), atom_concat(_, ing, Form)
               )
           )).

is_ahead(Words) :-
    \+ ( member(w(Form, _, _, _), Words), memberchk(Form, [was, were, had]) ),
    \+ ( member(w(Form, _, _, Notes), Words), memberchk(lemma(v, _), Notes),
         atom_concat(_, ed, Form),
         \+ memberchk(w(will, _, _, _), Words)
       ).

is_unreal(Word, Base) :-
    Word = w(Form, _, _, Notes),
    \+ memberchk(value(_, _, _), Notes),
    (   member(Class, [modal, condition]),
        word_class(Class, Form),
        \+ memberchk(Form, [when, can])
    ->  Base = Form
    ;   word_base(Word, Base),
        prose_word(unreal, Base),
        \+ ( Base == Form, memberchk(Base, [plan, project, goal, claim]) )
    ).

% Nine adults and four children are thirteen people, and not thirteen firefighters.
counts_the_same(Dictionary, Claim, Target, Operands) :-
    (   Target = lit(quantity(exactly(_), unit(number, 1)), _, _),
        append(_, From, Claim.words),
        phrase(literal(Target), From, After),
        counted_nouns(After, Nouns),
        append(_, [Noun], Nouns),
        \+ prose_word(light, Noun),
        \+ key_class(thing, Noun)
    ->  forall(( member(Each, Operands), append(_, [Own], Each.nouns) ),
               (   memberchk(Own, Claim.bases)
               ;   is_kind_of(Dictionary, n(Own), n(Noun))
               ;   % So many crates, of so many bottles each.
                   member(Rate, Operands), Rate \== Each, append(_, [Noun], Rate.nouns),
                   member(w(Form, _, _, _), Rate.words), prose_word(rate, Form)
               ))
    ;   true
    ).

has_no_other_figure(Claim, Target, Operands) :-
    forall(( member(Literal, Claim.literals), Literal \== Target,
             \+ is_numbering(Claim.words, Literal)
           ),
           (   Literal = lit(date(Extent), _, _)
           ->  forall(( arg(_, Extent, Fields) ), is_dated(Operands, date(exactly(Fields))))
           ;   is_stated(Operands, Literal)
           )).

is_dated(Operands, Date) :-
    member(Amount, Operands),
    literals(Amount.words, Literals),
    member(lit(date(Extent), _, _), [Amount.literal|Literals]),
    arg(_, Extent, Fields),
    compare_values(date(exactly(Fields)), Date, Relation),
    memberchk(Relation, [equal, narrower]),
    !.

% Its names are those of the operands' sentences or of earlier ones. Unless it compares them, it has
% them in the same order: what Ann lent Bo, Bo did not lend Ann.
has_their_parties(Claim, Operands, Change) :-
    end_of_sentences(Operands, Last),
    findall(Form, ( member(w(Form, _, _, Notes), Claim.words), is_a_name(Form, Notes) ), Names),
    forall(( member(Name, Names), once(member(w(Name, Start, _, _), Claim.premise)) ),
           Start < Last),
    \+ ( Change \= added(compared(_, _, _, _, _)),
         member(Amount, Operands),
         append(_, [First|Later], Names),
         member(Second, Later),
         append(_, [w(Second, _, _, _)|After], Amount.lead),
         append(Between, [w(First, _, _, _)|_], After),
         member(Word, Between),
         is_verb(Word)
       ).

end_of_sentences(Amounts, Last) :-
    aggregate_all(max(End),
                  ( member(Each, Amounts), Each.sentence = _-Words,
                    member(w(_, _, End, _), Words)
                  ),
                  Last).

is_a_name(Form, Notes) :-
    memberchk(capital, Notes),
    memberchk(lemma(n, _), Notes),
    \+ memberchk(value(_, _, _), Notes),
    \+ prose_word(light, Form).

% Those who were hired are not all the staff that there is.
has_their_kind_of_verb(Claim, Operands) :-
    (   member(Each, Operands),
        last_verb(Each.lead, Verb),
        \+ memberchk(Verb, [be, have, cost, come, hold, contain, include, employ])
    ->  \+ ( last_verb(Claim.words, Own), memberchk(Own, [have, employ, own, hold]), Own \== Verb )
    ;   true
    ).

last_verb(Words, Verb) :-
    findall(Lemma, ( member(w(_, _, _, Notes), Words), memberchk(lemma(v, Lemma), Notes) ), Verbs),
    last(Verbs, Verb).

% The claim has no noun that belongs only with some other amount.
names_no_other(Claim, Amounts, Operands) :-
    findall(Base, ( member(Each, Operands), own_word(Each, Base) ), Own),
    \+ ( member(Other, Amounts),
         \+ memberchk(Other, Operands),
         Other.literal = lit(quantity(Extent, Unit), _, _),
         \+ ( length(Operands, Count), Extent == exactly(Count) ),
         once(( member(Each, Operands), Each.literal = lit(quantity(_, Unit), _, _) )),
         member(w(_, _, _, Notes), Other.words),
         memberchk(lemma(n, Noun), Notes),
         memberchk(Noun, Claim.bases),
         \+ prose_word(light, Noun),
         \+ memberchk(Noun, Own)
       ).

own_word(Amount, Base) :-
    ( bases(Amount.words, Bases), member(Base, Bases) ; member(Base, Amount.nouns) ).

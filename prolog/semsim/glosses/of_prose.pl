:- module(semsim_prose_glosses,
          [ prose_glosses/5             % +Dictionary, +Premise, +Claim, -Wording, -Glosses
          ]).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module('../axioms/senses', [word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module('../lexicon/reckoning', [prose_word/2]).
:- use_module('../records/reading', [said//1]).
:- use_module('../records/sentences', [is_content/1, sentences/2]).
:- use_module('../records/words', [word_base/2]).
:- use_module(cues, [cues/2, is_plain_claim/1, literals/2, unknown_nouns/4, wording/4]).
:- use_module(guards, [end_of_sentences/2, is_about_them/6, is_numbering/2, is_stated/2]).
:- use_module(stated, [bases/2, prose_amounts/2]).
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
        \+ has_new_modifier(Words, Premise),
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
    (   member(Word, Claim.words),
        phrase(said(have_amount), [Word]),      % to earn is not to lose
        \+ ( word_base(Word, Base), memberchk(Base, Known) )
    ->  Wording = free
    ;   wording(Claim.words, Spans, Known, Wording)
    ).

% "Net revenue" is not revenue.
has_new_modifier(Words, Premise) :-
    nextto(Word, w(_, _, _, Next), Words),
    Word = w(Form, Start, _, Notes),
    memberchk(lemma(m, _), Notes),
    memberchk(lemma(n, _), Next),
    is_content(Word),
    \+ memberchk(w(Form, _, _, _), Premise),
    \+ prose_word(light, Form),
    \+ memberchk(Form, [whole, entire, full, combined, many, much, same]),
    cues(Words, Cues),
    \+ memberchk(cue(_, Start-_), Cues),
    literals(Words, Literals),
    \+ ( member(lit(_, From-To, _), Literals), From =< Start, Start < To ).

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
    is_about_them(Dictionary, Claim, Target, Change, Amounts, Operands),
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

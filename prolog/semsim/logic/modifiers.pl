:- module(semsim_modifier_proof,
          [ hedge/5,                    % +Lexicon, +Graph, +X, +Arc, -Modifier
            fixed_compound/5            % +Lexicon, +Graph, +X, +Phrase, -Modifier
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [arc/3, concept/3, has/3, node_parts/5]).
:- use_module('../axioms/senses', [is_kind_of/3, word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../lexicon/modifiers').
:- use_module('../lexicon/signatures', [takes_no_stand/2]).

/** <module> Which modifiers a proof may leave out

A red car is a car, but a modifier may be left out only where it is known to narrow its
word. Lexicon is lexicon(Signatures, Dictionary): the user's signatures, and the
Dictionary of axioms/senses.pl or `given`, where there are only the lists.
*/

%!  hedge(+Lexicon, +Graph, +X, +Arc, -Modifier) is semidet.
%
%   Arc leads from X to a Modifier that cannot be left out.

hedge(Lexicon, Graph, X, Arc, Y) :-
    (   Arc = up(_, Y)
    ->  node_parts(Graph, Y, v(Word), _, Traits),
        memberchk(attributive(X), Traits),
        \+ participle_narrows(Lexicon, Word)
    ;   Arc = down(Role, Y),
        Role \== agent,
        node_parts(Graph, Y, Concept, _, Traits),
        arg(1, Concept, Word),
        \+ memberchk(predicate(_, _), Traits),
        \+ memberchk(inert, Traits),
        (   memberchk(preposition(cue(Preposition, _, _)), Traits)
        ->  hedging_noun(Word, Preposition),
            \+ ( memberchk(description(_), Traits), Preposition == in, \+ is_owned(Graph, Y) ),
            ( has(Graph, X, predicate(_, _)) -> true ; is_bare(Traits) )
        ;   ( Role == theme -> memberchk(compound, Traits) ; true ),
            hedges(Lexicon, Graph, X, Concept, Traits)
        )
    ).

hedges(lexicon(Signatures, Dictionary), Graph, X, Concept, Traits) :-
    arg(1, Concept, Word),
    (   memberchk(modifier(Word, Class), Signatures)
    ->  Class \== intersective
    ;   hedging_word(Word)
    ->  is_bare(Traits),
        \+ memberchk(possessor, Traits),
        \+ ( memberchk(Word, [enough, least]), concept(Graph, X, n(_)) ),
        \+ ( Word == least, arc(Graph, X, down(_, As)), concept(Graph, As, m(as)) ),
        \+ ( Word == late, \+ has(Graph, X, animate) )
    ;   ordinal(Word)
    ->  ( has(Graph, X, superlative) ; has(Graph, X, superlative_noun) )
    ;   part_of_region(Word)
    ->  has(Graph, X, place_name),
        \+ ( has(Graph, X, preposition(cue(Preposition, _, _))),
             memberchk(Preposition, [in, into, to, from, through])
           )
    ;   Concept = m(_),
        Dictionary \== given,
        \+ memberchk(name(_), Traits),
        \+ memberchk(value(_, _), Traits),
        \+ narrows(lexicon(Signatures, Dictionary), Word, Traits)
    ),
    !.

is_bare(Traits) :-
    \+ memberchk(definite(_), Traits),
    \+ memberchk(indefinite(_), Traits).

is_owned(Graph, X) :-
    arc(Graph, X, down(_, Owner)),
    has(Graph, Owner, possessor),
    !.

narrows(Lexicon, Word, Traits) :-
    Lexicon = lexicon(_, Dictionary),
    (   memberchk(participle_of(Verb), Traits)
    ->  participle_narrows(Lexicon, Verb)
    ;   member(Affix, [''-'', ''-ly, un-'', non-'', multi-'', over-'', super-'']),
        stem(Affix, Word, Stem),
        word_senses(Dictionary, m(Stem), Senses),
        Senses \== []
    ->  \+ hedging_word(Stem),
        \+ is_often(Senses, akin_to(hedging_kin))
    ;   word_senses(Dictionary, n(Word), [_|_])     % a noun that the tagger took for an adjective
    ).

stem(Prefix-Suffix, Word, Stem) :-
    atom_concat(Prefix, Rest, Word),
    atom_concat(Stem, Suffix, Rest).

% A participle takes its verb's signature: what is suspected or announced need not be so.
participle_narrows(lexicon(Signatures, Dictionary), Verb) :-
    (   memberchk(modifier(Verb, Class), Signatures)
    ->  Class == intersective
    ;   accomplishing_verb(Verb)
    ->  true
    ;   \+ hedging_verb(Verb),
        \+ takes_no_stand(Signatures, Verb),
        (   Dictionary == given
        ->  true
        ;   word_senses(Dictionary, v(Verb), Senses),
            Senses \== [],
            \+ is_often(Senses, in_field([cognition, communication])),
            \+ is_often(Senses, akin_to(hedging_verb))
        )
    ).

is_often(Senses, Test) :-
    foldl(add_share(Test), Senses, 0-0, Passing-All),
    Passing >= 0.4*All.

add_share(Test, Sense, Passing0-All0, Passing-All) :-
    sense_data(share, Sense, Share),
    All is All0 + Share,
    ( passes(Test, Sense) -> Passing is Passing0 + Share ; Passing = Passing0 ).

passes(akin_to(List), Sense) :-
    sense_data(kin, Sense, Kin),
    member(Word, Kin),
    call(List, Word).
passes(in_field(Fields), Sense) :-
    sense_data(field, Sense, Field),
    memberchk(Field, Fields).

%!  fixed_compound(+Lexicon, +Graph, +X, +Phrase, -Modifier) is nondet.
%
%   X heads a term of WordNet's that is no kind of X, as a sea lion is no lion.

fixed_compound(lexicon(_, Dictionary), Graph, X, phrase(n(Term), Parts), Modifier) :-
    Dictionary \== given,
    concept(Graph, X, n(Head)),
    Head \== Term,
    \+ has(Graph, X, name(_)),
    word_senses(Dictionary, n(Term), [_|_]),
    \+ is_plain_phrase(Dictionary, Graph, Parts, Head, Term),
    \+ is_kind_of(Dictionary, n(Term), n(Head)),
    member(Modifier, Parts),
    concept(Graph, Modifier, _).

% WordNet has "cold water" only as a figure of speech, "black cat" as a name for a marten,
% and "hot dog" as the food that everyone means.
is_plain_phrase(Dictionary, Graph, [Part], Head, Term) :-
    concept(Graph, Part, m(_)),
    word_senses(Dictionary, n(Term), Senses),
    word_senses(Dictionary, n(Head), OfHead),
    (   is_often(OfHead, in_field([animal]))
    ->  Fields = [artifact, food, plant, person, substance, possession, state]
    ;   Fields = [animal, artifact, food, plant, substance, possession, state]
    ),
    \+ is_often(Senses, in_field(Fields)).

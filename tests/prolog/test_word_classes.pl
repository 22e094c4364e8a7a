:- use_module(library(lists)).
:- use_module(library(plunit)).
:- use_module('../../prolog/semsim/lexicon/word_classes').

:- begin_tests(word_classes).

example(negation, [not, 'n\'t', never, no, nobody, no_longer], [only, few, zero]).
example(modal, [must, may, will, would], [necessary, have_to, perhaps]).
example(subordinator, [if, although, as_soon_as, provided], [therefore, except, and_so]).
example(condition, [if, unless, only_if, until, except_for, subject_to], [because, although]).
example(quantifier, [all, no, numerous, a_few], [only, couple]).
example(coordinator, [and, but, or, nor], [choice, that_is]).
example(preposition, [of, under, without, according_to, in_front_of], [because, and]).

test(members, forall(( example(Class, Words, _), member(Word, Words) ))) :-
    once(word_class(Class, Word)).

test(others, [forall(( example(Class, _, Words), member(Word, Words) )), fail]) :-
    word_class(Class, Word).

:- end_tests(word_classes).

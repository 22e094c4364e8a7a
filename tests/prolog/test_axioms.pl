:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim/axioms/links').
:- use_module('../../prolog/semsim/axioms/profile').
:- use_module('../../prolog/semsim/axioms/sources').
:- use_module('../../prolog/semsim/kb/axioms').

link(A, B, Link) :-
    word_table(Table),
    sources_axioms([words(Table, [A], [B], [])], [dictionary(_, _), axiom(A, B, Link)]).

sample(Concept) :-
    member(Word, [ poodle, dog, animal, buy, purchase, sell, hot, cold, warm, happy, unhappy,
                   approve, approval, reject, snore, sleep, huge, large, winter, summer, allow,
                   require, email, 'e-mail', un, united_nations, circuit, circiut, circuits,
                   encode, decode, harmless, harmful, harm, widen, narrow, american, usa, run
                 ]),
    member(Kind, [n, v, m]),
    Concept =.. [Kind, Word].

:- begin_tests(axioms).

test(words_link_without_vectors,
     [ forall(member(A-B-Expected, [ n(poodle)-n(dog)-link(narrower, hypernym, 0.7),
                                     v(buy)-v(purchase)-link(equivalent, synonym, 0.92),
                                     m(happy)-m(unhappy)-link(complementary, antonym, 0.0),
                                     v(approve)-n(approval)-link(equivalent, derivation, 0.8)
                                   ])),
       Link == Expected
     ]) :-
    link(A, B, Link).

test(beings_and_rare_senses_give_no_link,
     [forall(member(A-B, [n(boy)-n(girl), n(dog)-n(woman), n(xqzt)-n(dog)])), fail]) :-
    link(A, B, _).

test(the_keys_rule_out_no_pair_that_has_a_link, Missed == []) :-
    word_table(Table),
    findall(Profile, ( sample(Concept), word_profile(Table, Concept, Profile) ), Profiles),
    findall(A-B,
            ( member(profile(A, SeeksA, OffersA, WordA), Profiles),
              member(profile(B, SeeksB, OffersB, WordB), Profiles),
              SeeksA >:< OffersB,
              SeeksB >:< OffersA,
              lexical_link(WordA, WordB, 0.7, _)
            ),
            Missed).

test(earlier_sources_come_first,
     Axioms = [given, dictionary(_, _), axiom(n(poodle), n(dog), _)]) :-
    word_table(Table),
    sources_axioms([given([given]), words(Table, [n(poodle)], [n(dog)], [[500_000]])], Axioms).

:- end_tests(axioms).

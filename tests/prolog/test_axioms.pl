:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim/axioms/links').
:- use_module('../../prolog/semsim/axioms/profile').
:- use_module('../../prolog/semsim/axioms/sources').
:- use_module('../../prolog/semsim/axioms/chains').
:- use_module('../../prolog/semsim/kb/wordnet_store', [word_table/1]).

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

:- begin_tests(lexical_chains).

chains(BaseForms, Facts, Goal, Chains) :-
    word_table(Table),
    chains_between(wordnet(Table, BaseForms), Facts, Goal, Chains).

test(each_comes_once, Chains == [ chain(n, car, automobile, [synonym]),
                                  chain(n, dog, carnivore, [hypernym, hypernym]) ]) :-
    chains([], [n(dog,a), n(car,b), n(dog,c)], [n(carnivore,x), n(automobile,y), n(dog,z)], Chains).

test(none_joins_two_kinds, Chains == []) :-
    chains([], [n(dog,x)], [m(canine,y)], Chains).

test(an_inflected_word_needs_its_base_form,
     Without-With == []-[chain(n, geese, gosling, [hyponym])]) :-
    chains([], [n(geese,x)], [n(gosling,y)], Without),
    chains([base_form(geese, n, goose)], [n(geese,x)], [n(gosling,y)], With).

:- end_tests(lexical_chains).

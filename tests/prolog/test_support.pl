:- module(test_support, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(library(option), [merge_options/3]).
:- use_module('../../prolog/semsim/policy/support').

trial(Own, Trial) :-
    merge_options(Own,
                  [ verdict(unknown), proved(false), conflicts([]), obstacles([]), vetoes([]),
                    opinion(opinion(0.8, 0.01)), as_read(opinion(0.8, 0.01)), plain(true),
                    instruction(false), sources([a]), new_fact(false), related(true),
                    hedged(false), amended(false), overreaches([]), chance(0.8),
                    role(best), copy(false), literal(true), quoted(false), antecedent(none),
                    sum(none)
                  ],
                  Fields),
    make_trial(Fields, Trial).

supports(Earlier, Own) :-
    finds(supports, Earlier, Own).

finds(Finding, Earlier, Own) :-
    append(Earlier, [Own], All),
    maplist(trial, All, Trials),
    trial_findings(Trials, Findings),
    last(Findings, Last),
    memberchk(Finding, Last).

:- begin_tests(support).

test(the_model_may_support_a_claim_from_a_long_premise) :-
    supports([], []).

test(but_never_against_a_veto, fail) :-
    supports([], [vetoes([veto(entails, close_pair)]), obstacles([name])]).

test(nor_with_a_number_or_a_name_that_no_source_has, fail) :-
    supports([], [new_fact(true)]).

test(a_claim_that_only_the_model_doubts_is_open) :-
    Doubted = [chance(0.03)],
    \+ supports([], Doubted),
    finds(leaves_open, [], Doubted).

test(one_that_logic_holds_back_is_not,
     [ forall(member(Earlier-Own,
                     [ []-[vetoes([veto(entails, close_pair)])], []-[new_fact(true)],
                       []-[overreaches([condition])],
                       []-[quoted(true)], []-[sum(partial)], []-[antecedent(open)],
                       []-[opinion(none)], [[verdict(contradicted), proved(true)]]-[],
                       [[verdict(contradicted), proved(true), role(parallel)]]-[]
                     ])),
       fail
     ]) :-
    finds(leaves_open, Earlier, Own).

test(not_being_ruled_out_is_no_support, fail) :-
    supports([], [chance(0.5)]).

test(a_high_chance_outweighs_only_what_is_often_misread,
     [ forall(member(Own-Passes,
                     [ [obstacles([quantifier])]-true, [obstacles([not_asserted])]-true,
                       [obstacles([party])]-false, [obstacles([name])]-false,
                       [obstacles([quantity]), plain(false)]-false,
                       [obstacles([obligation])]-false,
                       [obstacles([not_asserted]), hedged(true)]-false,
                       [vetoes([veto(entails, short_premise)])]-false,
                       [conflicts([role_swap])]-false, [conflicts([role_swap]), plain(false)]-true
                     ])),
       true(Found == Passes)
     ]) :-
    merge_options(Own, [vetoes([veto(entails, close_pair)]), chance(0.95)], Vetoed),
    ( supports([], Vetoed) -> Found = true ; Found = false ).

test(one_sentence_must_itself_read_as_evidence,
     [ forall(member(Own-Passes,
                     [ []-true, [related(false)]-false, [as_read(opinion(0.45, 0.01))]-false,
                       [as_read(opinion(0.45, 0.01)), plain(false)]-true
                     ])),
       true(Found == Passes)
     ]) :-
    ( supports([], [chance(0.6)|Own]) -> Found = true ; Found = false ).

test(a_proof_that_overreaches_rests_on_a_wrong_parse, fail) :-
    supports([], [verdict(entailed), proved(true), overreaches([subject])]).

test(a_sure_reader_contradicts_a_claim_unless_logic_has_a_veto,
     [ forall(member(Vetoes-Holds, [[]-true, [veto(excludes, other_subject)]-false])),
       true(Found == Holds)
     ]) :-
    Own = [opinion(opinion(0.02, 0.93)), vetoes(Vetoes)],
    ( finds(contradicts, [], Own) -> Found = true ; Found = false ).

test(a_proof_needs_no_model) :-
    supports([], [verdict(entailed), proved(true), opinion(none)]).

test(an_objection_stands_against_more_of_the_same_source, fail) :-
    supports([[verdict(contradicted), proved(true)]], []).

test(but_not_against_another_source) :-
    supports([[verdict(contradicted), proved(true), sources([b])]], []).

test(a_quotation_is_no_proof, fail) :-
    supports([], [verdict(entailed), proved(true), literal(false), quoted(true), opinion(none)]).

test(a_sibling_section_that_disagrees_stands_against_a_proof, fail) :-
    supports([[verdict(contradicted), proved(true), role(parallel)]],
             [verdict(entailed), proved(true)]).

:- end_tests(support).

:- module(test_record_reading, []).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [merge_options/3]).
:- use_module('../../prolog/semsim/policy/records/agreement').
:- use_module('../../prolog/semsim/policy/records/verdict').

verdict(Own, Verdict) :-
    merge_options(Own,
                  [ subjects([named]), parts([]), opinion(opinion(0.9, 0.01)), proved(false),
                    prose(false), new_name(false), direct(true)
                  ],
                  Fields),
    make_reading(Fields, Reading),
    reading_verdict(Reading, Verdict).

relation(Held, Claimed, Relation) :-
    value_relation(Held, lit(Claimed, none, 0), Relation).

year(Year, date(exactly([year(Year)]))).

:- begin_tests(record_reading).

test(the_model_may_support_a_claim_about_one_record, Verdict == supported) :-
    verdict([], Verdict).

test(but_not_against_a_part,
     [forall(member(Status, [doubted, open])), Verdict == unsupported]) :-
    verdict([parts([part(borne, false), part(Status, false)])], Verdict).

test(unless_the_evidence_has_its_words, Verdict == supported) :-
    verdict([parts([part(open, true)])], Verdict).

test(nor_where_other_records_fit_as_well, Verdict == unsupported) :-
    verdict([subjects([ambiguous])], Verdict).

test(nor_with_a_new_name, Verdict == heard) :-
    verdict([new_name(true)], Verdict).

test(a_denied_part_contradicts_whatever_the_model_says, Verdict == contradicted) :-
    verdict([parts([part(denied, false)])], Verdict).

test(but_only_if_the_claim_is_about_that_record,
     [forall(member(Own, [direct(false), subjects([some])])), Verdict == unsupported]) :-
    verdict([parts([part(denied, false)]), Own], Verdict).

test(a_model_that_is_sure_contradicts, Verdict == contradicted) :-
    verdict([opinion(opinion(0, 0.99))], Verdict).

test(but_not_what_takes_a_sum, Verdict == unsupported) :-
    verdict([opinion(opinion(0, 0.99)), parts([part(open, false)])], Verdict).

test(a_proof_from_the_sentences_stands, Verdict == heard) :-
    verdict([proved(true), parts([part(open, false)])], Verdict).

test(a_period_and_a_year,
     [ forall(member(Year-Expected, [1994-agrees, 2000-fits, 2020-differs])),
       Relation == Expected
     ]) :-
    year(Year, Claimed),
    relation(date(period([year(1994)], [year(2014)])), Claimed, Relation).

test(a_bare_number_may_be_a_year, Relation == agrees) :-
    relation(quantity(exactly(1982), unit(number, 1)), date(exactly([decade(1980)])), Relation).

test(or_a_mark_out_of_five, Relation == agrees) :-
    relation(quantity(exactly(4), unit(number, 1)), quantity(exactly(4), out_of(5)), Relation).

test(a_weight_says_nothing_of_a_date, fail) :-
    year(1994, Claimed),
    relation(quantity(exactly(1994), unit(mass, 1)), Claimed, _).

:- end_tests(record_reading).

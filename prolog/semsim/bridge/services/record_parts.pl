:- module(semsim_record_parts_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../policy/records/claim', [extent/3, make_claim/3]).
:- use_module('../../policy/records/keys', [is_direct/3, keyed_columns/3]).
:- use_module('../../policy/records/parts', [claim_parts/4]).
:- use_module('../../policy/records/subjects', [lineage/2, subjects/5]).
:- use_module('../../policy/records/verdict', [make_reading/2, reading_verdict/2]).
:- use_module('../../records/mentions', [with_mentions/4]).
:- use_module('../../records/store', [column_trait/2, datum/5]).
:- use_module('../../records/words', [form_words/3, plain_words/2]).

/** <module> What records say to a claim that the strict proof has left

The reply to parts/8 has the subjects, the sorts of their data, the columns whose keys the claim
uses, the parts, and whether the claim is direct. All are as in policy/records/, but that a run of
words is given by its characters.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(record_parts, Request, Reply) :-
    reply(Request, Reply).

reply(parts(Source, Table, Knowledge, Form, Written, Tokens, Around, Barred),
      [Subjects, Sorts, Keys, Parts, Direct]) :-
    Lexicon = lexicon(dictionary(none, Table), Knowledge),
    form_words(Form, Written, Words),
    claim(Source, Lexicon, Tokens, Words, Claim),
    maplist(plain_words, Around, Texts),
    maplist(claim(Source, Lexicon, []), Texts, Contexts),
    subjects(Source, Claim, Contexts, Barred, Picked),
    keyed_columns(Claim, Picked, Keyed),
    claim_parts(Claim, Picked, Keyed, Found),
    findall([Record, How, Lineage],
            ( member(subject(Record, How, _), Picked), findall(Up, lineage(Record, Up), Lineage) ),
            Subjects),
    findall(Record,
            (   member([_, _, Lineage], Subjects), member(Record, Lineage)
            ;   member(part(_, _, _, Fields), Found), member(Record-_, Fields)
            ),
            Records),
    sort(Records, Distinct),
    maplist(sorts, Distinct, Sorts),
    findall([Column, Start, End],
            ( member(key(Run, Column), Keyed), extent(Claim, Run, Start-End) ),
            Keys),
    findall([Status, Kind, Start, End, Fields],
            ( member(part(Status, Kind, Run, Fields), Found), extent(Claim, Run, Start-End) ),
            Parts),
    ( is_direct(Claim, Picked, Keyed) -> Direct = true ; Direct = false ).
reply(verdict(Fields), Verdict) :-
    make_reading(Fields, Reading),
    reading_verdict(Reading, Verdict).

claim(Source, Lexicon, Tokens, Plain, Claim) :-
    with_mentions(Source, Lexicon, Plain, Words),
    make_claim(Words, Tokens, Claim).

sorts(Record, [Record, Sorts]) :-
    findall([Column, Sort],
            ( datum(Record, Column, _, _, Value),
              (   column_trait(Column, naming), Value \== null -> Sort = name
              ;   Value = flag(Sort) -> true
              ;   functor(Value, Sort, _)
              )
            ),
            Sorts).

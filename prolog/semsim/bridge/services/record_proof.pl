:- module(semsim_record_proof_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../records/proof', [record_proof/5]).
:- use_module('../../records/words', [form_words/3, plain_words/2]).
:- use_module('../../render/record_findings', [step_findings/3]).
:- autoload('../../glosses/of_records', [record_glosses/5]).
:- autoload('../../render/gloss_wording', [introduction/3, query_sentence/3]).

/** <module> Proving one claim from the records that services/records.pl has loaded

A Claim is claim(Sets, Table, Knowledge, Form, Written, Context), where Context has the words of its
headings and its question. The reply to proof(Claim) is its truth and its step_findings/3. That to
glosses(Claim) has, for each set that it may be about, its introduction/3, wording, needs and
glosses, each of which is [Sentence, Truth, Covers, Findings].
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(record_proof, Request, Reply) :-
    Request =.. [Job, claim(Sets, Table, Knowledge, Form, Written, Context)],
    form_words(Form, Written, Words),
    plain_words(Context, Around),
    Lexicon = lexicon(dictionary(none, Table), Knowledge),
    (   Job == proof
    ->  record_proof(Sets, Lexicon, Around, Words, proof(Truth, Steps)),
        step_findings(Truth, Steps, Findings),
        Reply = [Truth, Findings]
    ;   record_glosses(Sets, Lexicon, Around, Words, Readings),
        findall([Title, Wording, Needs, Worded],
                ( member(reading(Set, Names, Wording, Needs, Glosses), Readings),
                  introduction(Set, Names, Title),
                  worded(Glosses, Written, Worded)
                ),
                Reply)
    ).

worded(Glosses, written(Text, _), Worded) :-
    findall([Sentence, Truth, Covers, Findings],
            ( member(gloss(Query, Truth, Covers, Steps), Glosses),
              query_sentence(Query, Text, Sentence),
              step_findings(Truth, Steps, Findings)
            ),
            Worded).

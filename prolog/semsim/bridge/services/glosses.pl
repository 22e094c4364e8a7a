:- module(semsim_glosses_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../glosses/unworked', [needs_working_out/2, reckons/1]).
:- use_module('../../policy/glosses', [chosen_glosses/3, least_entailment/2]).
:- use_module('../../records/words', [form_words/3]).
:- use_module('../../render/record_findings', [step_findings/3]).
:- autoload('../../glosses/of_prose', [prose_glosses/5]).
:- autoload('../../render/gloss_wording', [edited_prose/4]).

/** <module> The glosses of a claim about prose, and the choice among any glosses

The reply to prose(Table, Premise, Claim), where both are Form-Written, is its wording and a list of
[Text, Truth, Covers, Findings]. That to choice(Wording, Needs, Glosses) is the verdict, the numbers
of the glosses that it rests on, and how sure the model must be of those together. That to
unworked(Premise, Claim) or reckons(Claim) is `true` or `false`, by glosses/unworked.pl.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(glosses, prose(Table, Form-Written, Own-Said), [Wording, Reply]) :-
    form_words(Form, Written, Premise),
    form_words(Own, Said, Claim),
    prose_glosses(dictionary(none, Table), Premise, Claim, Wording, Glosses),
    Written-Said = written(Prose, _)-written(Text, _),
    findall([Edited, Truth, [figure], Findings],
            ( member(gloss(Edit, Truth, Steps), Glosses),
              edited_prose(Edit, Prose, Text, Edited),
              step_findings(Truth, Steps, Findings)
            ),
            Reply).
semsim_bridge:service(glosses, unworked(Form-Written, Own-Said), Reply) :-
    form_words(Form, Written, Premise),
    form_words(Own, Said, Claim),
    ( needs_working_out(Premise, Claim) -> Reply = true ; Reply = false ).
semsim_bridge:service(glosses, reckons(Own-Said), Reply) :-
    form_words(Own, Said, Claim),
    ( reckons(Claim) -> Reply = true ; Reply = false ).
semsim_bridge:service(glosses, choice(Wording, Needs, Glosses), [Verdict, Ids, Least]) :-
    chosen_glosses(Needs, Glosses, Choice),
    Choice =.. [Verdict, Ids],
    least_entailment(Wording, Least).

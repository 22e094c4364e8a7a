:- module(semsim_support_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module('../../policy/support', [make_trial/2, trial_findings/2]).

/** <module> What the trials of one claim show

The request has the fields of each trial, and the reply is as for trial_findings/2.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(support, Fields, Findings) :-
    maplist(make_trial, Fields, Trials),
    trial_findings(Trials, Findings).

:- module(semsim_layout_service, []).
:- use_module('../../render/graded_lines', [finding_lines/2]).

/** <module> A result's findings, laid out as graded_explain/2 lays them out
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(layout, Findings, Lines) :-
    finding_lines(Findings, Lines).

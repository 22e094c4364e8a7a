:- module(semsim_mode_service, []).
:- use_module('../../core/literal', [in_mode/3]).

/** <module> The literals that a mode keeps
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(mode, mode(Mode, Literals), Kept) :-
    in_mode(Mode, Literals, Kept).

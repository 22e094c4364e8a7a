:- module(semsim_echo_service, []).

/** <module> Reply with the request, to show that the bridge works
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(echo, Request, Request).

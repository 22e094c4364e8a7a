:- module(semsim_events_service, []).
:- use_module('../../logic/events', [form_events/3]).

/** <module> The events of a sentence, for a knowledge base
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(events, Form, Events) :-
    form_events(Form, lexicon([], given), Events).

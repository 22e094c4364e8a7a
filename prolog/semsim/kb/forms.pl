:- module(semsim_kb_forms,
          [ graded_form/2,              % +Sentence, -Form
            sentence_written/2,         % +Sentence, -Written
            sentence_vocabulary/2,      % +Sentence, -Concepts
            sentence_doubt/2            % +Sentence, -Text
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(exports, [kb_form/2, kb_text/2]).
:- use_module(premises, [is_premise_list/1, joined_premises/2]).
:- use_module(session_knowledge, [loaded_entry/1]).
:- use_module('../core/literal', [concept/3, form_literals/2, literal/4]).

/** <module> A sentence as the graded proof takes it

A hand-written form, or an id with only lft/3, has had no parse. Its words
weigh the same, and it has no qualifiers.
*/

%!  graded_form(+Sentence, -Form) is det.
%
%   Form is form(Literals, Qualifiers), with the words if a glossary needs them.

graded_form(Sentence, form(Body, Qualifiers)) :-
    kb_form(Sentence, Worded),
    form_literals(Worded, Literals),
    (   loaded_entry(glossary(_, _, _, _, _))
    ->  Body = Worded
    ;   Body = Literals
    ),
    (   atomic(Sentence), user:qualifiers(Sentence, Exported)
    ->  Qualifiers = Exported
    ;   is_premise_list(Sentence)
    ->  joined_premises(Sentence, joined(_, _, _, Qualifiers, _))
    ;   forall(( member(Literal, Literals), literal(Literal, _, _, Xs) ), must_be(list(atom), Xs)),
        Qualifiers = []
    ).

%!  sentence_written(+Sentence, -Written) is det.
%
%   Written is written(Text, Spans). A hand-written form has neither.

sentence_written(Sentence, written(Text, Spans)) :-
    kb_text(Sentence, Text),
    (   atomic(Sentence), user:spans(Sentence, Exported)
    ->  Spans = Exported
    ;   is_premise_list(Sentence)
    ->  joined_premises(Sentence, joined(_, _, _, _, Spans))
    ;   Spans = []
    ).

%!  sentence_vocabulary(+Sentence, -Concepts:list) is det.
%
%   The concepts, such as n(dog), that axioms may link to another sentence.

sentence_vocabulary(Sentence, Concepts) :-
    (   atomic(Sentence), user:vocabulary(Sentence, Exported)
    ->  Concepts = Exported
    ;   is_premise_list(Sentence)
    ->  findall(Concept,
                ( member(Id, Sentence), sentence_vocabulary(Id, Own), member(Concept, Own) ),
                Found),
        list_to_set(Found, Concepts)
    ;   kb_form(Sentence, Form),
        form_literals(Form, Literals),
        findall(Concept,
                ( member(Literal, Literals),
                  concept(Literal, Word, _),
                  functor(Literal, Kind, _),
                  Concept =.. [Kind, Word]
                ),
                Found),
        list_to_set(Found, Concepts)
    ).

%!  sentence_doubt(+Sentence, -Text:string) is nondet.
%
%   What may have gone wrong in reading Sentence.

sentence_doubt(Sentence, Text) :-
    ( is_premise_list(Sentence) -> member(Id, Sentence) ; atomic(Sentence), Id = Sentence ),
    (   user:doubt(Id, Text)
    ;   user:unread(Id, Status),
        format(string(Text), "The text was not read (~w), so it proves nothing.", [Status])
    ).

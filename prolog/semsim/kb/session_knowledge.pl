:- module(semsim_session_knowledge,
          [ load_glossary/1,            % +File
            load_rules/1,               % +File
            unload_knowledge/0,
            loaded_knowledge/2,         % +Forms, -Knowledge
            loaded_phrases/2,           % +Texts, -Rules
            loaded_entry/1              % ?Entry
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(csv), [csv_options/2, csv_read_row/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(readutil), [read_file_to_codes/3]).
:- use_module('../core/bad_input', [bad_input/3]).
:- use_module('../knowledge/glossary', [rows_glossary/3]).
:- use_module(exports, []).
:- use_module('../knowledge/rules', [text_rules/3]).
:- use_module('../knowledge/store',
              [knowledge_within_reach/3, phrases_within_reach/3, store_knowledge/2,
               stored_entry/2]).

/** <module> The glossaries and rules that the library's proofs use

Both are read as data. Loading a file again replaces what it gave before.
*/

:- dynamic file_entries/2, indexed/1.

%!  load_glossary(+File) is det.
%
%   File is UTF-8 text whose cells are parted by commas, semicolons or tabs.
%
%   @error bad_input(Name, Line, Message)

load_glossary(File) :-
    read_user_file(File, Path, Name, Codes),
    separator(Codes, Separator),
    csv_options(Options, [separator(Separator), convert(false), match_arity(false)]),
    setup_call_cleanup(open_string(Codes, Stream),
                       rows(Stream, Name, Options, Rows),
                       close(Stream)),
    rows_glossary(Name, Rows, Entries),
    remember(Path, Entries).

% A term may contain a comma, semicolon or tab, so choose the one that splits the most lines.
separator(Codes, Separator) :-
    split_string(Codes, "\n", "", Lines),
    aggregate_all(max(Count, Code),
                  ( member(Code, `,;\t`),
                    aggregate_all(count, ( member(Line, Lines), parts_cells(Code, Line) ), Count)
                  ),
                  max(_, Separator)).

parts_cells(Code, Line) :-
    split_string(Line, [Code], "", [_, _, _|_]).

rows(Stream, Name, Options, Rows) :-
    line_count(Stream, Line),
    (   csv_read_row(Stream, Record, Options)
    ->  true
    ;   bad_input(Name-Line, "the quotation marks do not pair up.", [])
    ),
    (   Record == end_of_file
    ->  Rows = []
    ;   Record =.. [_|Cells],
        Rows = [row(Line, Cells)|Rest],
        rows(Stream, Name, Options, Rest)
    ).

%!  load_rules(+File) is det.
%
%   File holds rules in UTF-8. It is never consulted.
%
%   @error bad_input(Name, Line, Message)

load_rules(File) :-
    read_user_file(File, Path, Name, Codes),
    text_rules(Name, Codes, Rules),
    remember(Path, Rules).

%!  unload_knowledge is det.
%
%   Forget what load_glossary/1 and load_rules/1 have read.

unload_knowledge :-
    retractall(file_entries(_, _)).

%!  loaded_knowledge(+Forms:list, -Knowledge:list) is det.
%
%   What Forms can use of the knowledge bases' entries and the loaded ones.

loaded_knowledge(Forms, Knowledge) :-
    ensure_stored,
    knowledge_within_reach(session, Forms, Knowledge).

%!  loaded_phrases(+Texts:list, -Rules:list) is det.

loaded_phrases(Texts, Rules) :-
    ensure_stored,
    phrases_within_reach(session, Texts, Rules).

%!  loaded_entry(?Entry) is nondet.

loaded_entry(Entry) :-
    ensure_stored,
    stored_entry(session, Entry).

% The index is built at first use, and again after a change.
ensure_stored :-
    predicate_property(user:kb_knowledge(_), last_modified_generation(Exported)),
    predicate_property(file_entries(_, _), last_modified_generation(Loaded)),
    with_mutex(semsim_knowledge, ( indexed(Exported-Loaded) -> true ; store(Exported-Loaded) )).

store(Generations) :-
    retractall(indexed(_)),
    findall(Entry, user:kb_knowledge(Entry), Exported),
    findall(Entries, file_entries(_, Entries), Loaded),
    append([Exported|Loaded], Knowledge),
    store_knowledge(session, Knowledge),
    assertz(indexed(Generations)).

read_user_file(File, Path, Name, Codes) :-
    absolute_file_name(File, Path, [access(read)]),
    file_base_name(Path, Name),
    read_file_to_codes(Path, Codes, [encoding(utf8), bom(true)]).

remember(Path, Entries) :-
    (   Entries == []
    ->  print_message(warning, format("~w has no entries, so it changes nothing.", [Path]))
    ;   true
    ),
    retractall(file_entries(Path, _)),
    assertz(file_entries(Path, Entries)).

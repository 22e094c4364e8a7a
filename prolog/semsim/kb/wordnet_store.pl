:- module(semsim_wordnet_store,
          [ wordnet_installed/0,
            word_table/1,               % -Folder
            load_wordnet/0,
            compile_wordnet/1           % +Folder
          ]).
:- use_module(library(filesex), [copy_file/2, directory_file_path/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(library(sha), [hash_atom/2, sha_hash/3]).

/** <module> Find WordNet's facts, and load them on first use

`semsim-prolog setup` writes them to the cache folder as Prolog text, and
compiles that. A compiled file loads only in the version of SWI-Prolog that
made it, so any other version compiles its own, once. SWI-Prolog aborts on a
compiled file that is cut short, so each is checked first, and a damaged one is
compiled again.

The facts, in the module `semsim_wordnet_facts`:

  - senses(Word, Pos, Synsets), the commonest first
  - synset(Synset, Words, Links), with pairs `Link-Synset`
  - word_link(Word, Link, Other), for `antonym` and `derivation`
*/

:- dynamic loaded/0.

%!  wordnet_installed is semidet.

wordnet_installed :-
    loaded,
    !.
wordnet_installed :-
    wordnet_folder(Folder),
    source_file_in(Folder, Source),
    exists_file(Source).

%!  load_wordnet is det.
%
%   @error no_wordnet(Folder) if it has not been set up.

load_wordnet :-
    loaded,
    !.
load_wordnet :-
    wordnet_folder(Folder),
    (   wordnet_installed
    ->  with_mutex(semsim_wordnet, ( loaded -> true ; load_from(Folder), assertz(loaded) ))
    ;   throw(error(no_wordnet(Folder), _))
    ).

load_from(Folder) :-
    compiled_file_in(Folder, Compiled),
    intact(Compiled),
    !,
    load_files(semsim_wordnet_facts:Compiled, [silent(true)]).
load_from(Folder) :-
    source_file_in(Folder, Source),
    (   \+ intact(Source)
    ->  throw(error(damaged_wordnet(Source), _))
    ;   access_file(Folder, write)
    ->  print_message(informational, compiling_wordnet),
        forall(( compiled_file_in(Folder, Old), \+ intact(Old) ), remove(Old)),
        compile_wordnet(Folder)
    ;   load_files(semsim_wordnet_facts:Source, [silent(true)])
    ).

% A file's checksum is in its own name, or in the list that set-up leaves beside it.
intact(File) :-
    exists_file(File),
    checksum(File, Checksum),
    (   Record = File
    ;   file_directory_name(File, Folder),
        directory_file_path(Folder, '.checksums.json', List),
        exists_file(List),
        read_file_to_string(List, Record, [])
    ),
    sub_string(Record, _, _, _, Checksum),
    !.

checksum(File, Checksum) :-
    setup_call_cleanup(open(File, read, In, [type(binary)]), read_string(In, _, Bytes), close(In)),
    sha_hash(Bytes, Hash, [algorithm(sha256), encoding(octet)]),
    hash_atom(Hash, Checksum).

%!  compile_wordnet(+Folder) is det.
%
%   Compile and load the facts in Folder. Working on a private copy means that
%   other processes see the compiled file whole or not at all.

compile_wordnet(Folder) :-
    source_file_in(Folder, Source),
    compiled_prefix(Prefix),
    current_prolog_flag(pid, Process),
    format(atom(Stem), '~w/partial-~d', [Folder, Process]),
    atom_concat(Stem, '.pl', Copy),
    atom_concat(Stem, '.qlf', Partial),
    call_cleanup(( copy_file(Source, Copy),
                   qcompile(semsim_wordnet_facts:Copy, [silent(true)]),
                   checksum(Partial, Checksum),
                   format(atom(Compiled), '~w/~w-~w.qlf', [Folder, Prefix, Checksum]),
                   rename_file(Partial, Compiled)
                 ),
                 ( remove(Copy), remove(Partial) )).

remove(File) :-
    ( exists_file(File) -> delete_file(File) ; true ).

source_file_in(Folder, Source) :-
    directory_file_path(Folder, 'wordnet.pl', Source).

compiled_file_in(Folder, Compiled) :-
    compiled_prefix(Prefix),
    directory_files(Folder, Names),
    member(Name, Names),
    sub_atom(Name, 0, _, _, Prefix),
    directory_file_path(Folder, Name, Compiled).

compiled_prefix(Prefix) :-
    current_prolog_flag(version, Version),
    atom_concat('wordnet-', Version, Prefix).

wordnet_folder(Folder) :-
    once(cache_folder(Cache)),
    directory_file_path(Cache, 'wordnet-prolog-1', Folder).

%!  word_table(-Folder:atom) is det.
%
%   Where `semsim-prolog setup` writes the table of word facts.

word_table(Folder) :-
    once(cache_folder(Cache)),
    atom_concat(Cache, '/word-table-4', Folder).

% The first solution is the folder that the Python package chooses on this platform.
cache_folder(Cache) :-
    variable('SEMSIM_CACHE', Chosen),
    (   atom_concat('~/', Below, Chosen)
    ->  under('HOME', Below, Cache)
    ;   Cache = Chosen
    ).
cache_folder(Cache) :-
    current_prolog_flag(windows, true),
    under('LOCALAPPDATA', 'semsim-prolog/Cache', Cache).
cache_folder(Cache) :-
    under('XDG_CACHE_HOME', 'semsim-prolog', Cache).
cache_folder(Cache) :-
    current_prolog_flag(apple, true),
    under('HOME', 'Library/Caches/semsim-prolog', Cache).
cache_folder(Cache) :-
    under('HOME', '.cache/semsim-prolog', Cache).
cache_folder('.cache/semsim-prolog').

under(Variable, Below, Path) :-
    variable(Variable, Folder),
    directory_file_path(Folder, Below, Path).

variable(Name, Path) :-
    getenv(Name, Value),
    Value \== '',
    prolog_to_os_filename(Path, Value).

:- multifile prolog:error_message//1, prolog:message//1.

prolog:error_message(no_wordnet(Folder)) -->
    [ 'WordNet is not installed in ~w. Run `semsim-prolog setup`.'-[Folder] ].
prolog:error_message(damaged_wordnet(File)) -->
    [ '~w is damaged. Run `semsim-prolog setup`.'-[File] ].

prolog:message(compiling_wordnet) -->
    [ 'Compiling WordNet for this version of SWI-Prolog. This is done once.' ].

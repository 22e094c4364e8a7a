:- module(semsim_syntax,
          [ parse_form/3,               % +Name, +Text, -Literals
            parse_clauses/3             % +File, +Text, -Clauses
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [last/2]).
:- use_module('../core/bad_input', [bad_input/3]).
:- use_module('../core/literal', [literal/4]).
:- use_module(tokens, [text_tokens/3]).

/** <module> Read forms and rules as data

Both are Prolog syntax, narrowed to literals whose arguments are names and
variables. Nothing else can be written, so nothing can run.
*/

%!  parse_form(+Name, +Text, -Literals:list) is det.
%
%   Text is a list of literals. An individual may be written as a variable.
%
%   @error bad_input(Name, Line, Message)

parse_form(Name, Text, Literals) :-
    text_tokens(Name, Text, Tokens),
    phrase(form(Placed), Tokens),
    foldl(ground_literal, Placed, Literals, 1, _).

form(Literals) -->
    expect(symbol('['), "a list of literals, such as [n(dog,x1), v(bark,x2), sr(agent,x2,x1)]"),
    (   symbol(']')
    ->  { Literals = [] }
    ;   literals(Literals),
        expect(symbol(']'), "a comma or ]")
    ),
    ( symbol('.') -> [] ; [] ),
    expect(end, "nothing after the list").

ground_literal(Place-Written, Literal, Count0, Count) :-
    literal(Written, Kind, Name, Arguments),
    (   Name = '$VAR'(Variable)
    ->  bad_input(Place, "~w is a variable. Write the word in lower case, or quote it.", [Variable])
    ;   foldl(individual, Arguments, Individuals, Count0, Count),
        literal(Literal, Kind, Name, Individuals)
    ->  true
    ).

individual('$VAR'('_'), Individual, Count0, Count) :-
    !,
    atom_concat('_', Count0, Individual),
    Count is Count0 + 1.
individual('$VAR'(Name), Name, Count, Count) :-
    !.
individual(Name, Name, Count, Count).

%!  parse_clauses(+File, +Text, -Clauses:list) is det.
%
%   Each clause is `clause(Place, Conclusions, Conditions)`. Both lists hold
%   pairs `Place-Literal`, in which a variable is `'$VAR'(Name)`. A word's signature
%   is `signature(Place, Fact)`, and a rule between two phrases
%   `phrases(Place, Claim, First, Second)`.
%
%   @error bad_input(File, Line, Message)

parse_clauses(File, Text, Clauses) :-
    text_tokens(File, Text, Tokens),
    phrase(clauses(Clauses), Tokens).

clauses([]) -->
    [_-end],
    !.
clauses([signature(Place, Signature)|Clauses]) -->
    [Place-name(Kind)],
    { memberchk(Kind, [implicative, monotonicity, modifier]) },
    !,
    expect(symbol('('), "("),
    signature_arguments(')', Arguments),
    { Signature =.. [Kind|Arguments] },
    full_stop(Place, "a full stop"),
    clauses(Clauses).
clauses([phrases(Place, Claim, First, Second)|Clauses]) -->
    [Place-name(Claim)],
    { memberchk(Claim, [entails, excludes]) },
    !,
    expect(symbol('('), "("),
    quoted_phrase(First),
    expect(symbol(','), "a comma and a second phrase"),
    quoted_phrase(Second),
    expect(symbol(')'), ")"),
    full_stop(Place, "a full stop"),
    clauses(Clauses).
clauses(_) -->
    [Place-name(Kind)],
    { \+ literal(_, Kind, _, _),
      unexpected(Place,
                 "a literal: n, v, m, o, ne or sr; or implicative, monotonicity, modifier, \c
                  entails or excludes",
                 name(Kind))
    }.
clauses([clause(Place, Conclusions, Conditions)|Clauses]) -->
    literals(Conclusions),
    { Conclusions = [Place-_|_] },
    expect(symbol(:-), "a comma, or :- and the rule's conditions"),
    literals(Conditions),
    { last(Conditions, End-_) },
    full_stop(End, "a comma or a full stop"),
    clauses(Clauses).

signature_arguments(Close, [Argument|Arguments]) -->
    (   { Close == ')' },
        symbol('[')
    ->  signature_arguments(']', Argument)
    ;   word(Argument)
    ),
    (   symbol(',')
    ->  signature_arguments(Close, Arguments)
    ;   { format(string(Description), "a comma or ~w", [Close]), Arguments = [] },
        expect(symbol(Close), Description)
    ).

quoted_phrase(Words) -->
    [Place-Token],
    { Token = name(Words) -> true ; unexpected(Place, "a phrase in quotes", Token) }.

word(Word) -->
    [Place-Token],
    { Token = name(Word) -> true ; unexpected(Place, "a word in lower case", Token) }.

% The next token may be lines further down, in the next rule.
full_stop(Place, Description) -->
    [_-Found],
    { Found == symbol('.') -> true ; unexpected(Place, Description, Found) }.

literals([Literal|Literals]) -->
    placed_literal(Literal),
    (   symbol(',')
    ->  literals(Literals)
    ;   { Literals = [] }
    ).

placed_literal(Place-Literal) -->
    [Place-Token],
    (   { Token = name(Kind), literal(Literal, Kind, Name, Individuals) }
    ->  expect(symbol('('), "("),
        arguments(Arguments),
        { Arguments = [Name|Individuals] -> true ; wrong_arguments(Place, Kind) }
    ;   { unexpected(Place, "a literal: n, v, m, o, ne or sr", Token) }
    ).

wrong_arguments(Place, sr) :-
    !,
    bad_input(Place, "sr takes a relation and two individuals, as in sr(agent,E,X).", []).
wrong_arguments(Place, Kind) :-
    bad_input(Place, "~w takes a word and one individual, as in ~w(word,X).", [Kind, Kind]).

arguments([Argument|Arguments]) -->
    [Place-Token],
    { argument(Token, Argument) -> true ; unexpected(Place, "a word or a variable", Token) },
    (   symbol(',')
    ->  arguments(Arguments)
    ;   expect(symbol(')'), "a comma or )"),
        { Arguments = [] }
    ).

argument(name(Name), Name).
argument(variable(Name), '$VAR'(Name)).

symbol(Symbol) -->
    [_-symbol(Symbol)].

expect(Token, Description) -->
    [Place-Found],
    { Found == Token -> true ; unexpected(Place, Description, Found) }.

unexpected(Place, Description, end) :-
    !,
    bad_input(Place, "expected ~w, but the text ends.", [Description]).
unexpected(Place, Description, Token) :-
    arg(1, Token, Text),
    ( sub_string(Text, 0, 40, _, Shown) -> true ; atom_string(Text, Shown) ),
    bad_input(Place, "expected ~w, but found ~q.", [Description, Shown]).

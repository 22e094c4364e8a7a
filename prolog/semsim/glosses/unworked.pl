:- module(semsim_gloss_unworked,
          [ needs_working_out/2,        % +Premise, +Claim
            reckons/1                   % +Claim
          ]).
:- use_module(library(lists), [member/2, nextto/3]).
:- use_module('../lexicon/amount_words', [amount_phrase/3]).
:- use_module('../lexicon/reckoning', [cue_word/2]).
:- use_module('../records/literals', [is_length_of_time/2, is_share/1]).
:- use_module('../records/words', [word_base/2]).
:- use_module(cues, [cues/2, literals/2, within/2]).

/** <module> Claims that only a sum could bear out, on which an inference model merely guesses
*/

%!  needs_working_out(+Premise:list, +Claim:list) is semidet.
%
%   Premise gives amounts, and Claim has a fraction, a multiple or a comparison where it has none,
%   a length of time where it has only dates, or one of its numbers with another unit.

needs_working_out(Premise, Claim) :-
    literals(Premise, Given),
    literals(Claim, Claimed),
    findall(Value, ( member(lit(Value, _, _), Given), Value = quantity(_, _) ), Amounts),
    (   member(lit(quantity(Extent, Unit), _, _), Claimed),
        Unit \= unit(number, 1),
        \+ memberchk(quantity(Extent, Unit), Amounts),
        member(quantity(Extent, Other), Amounts),
        \+ ( member(Each, [Unit, Other]), ( Each \= unit(_, _) ; Each = unit(rank, _) ) ),
        ( Other = unit(number, 1) -> \+ Unit = unit(money(_), _), Unit \= unit(months, _) ; true )
    ;   member(lit(Length, _, _), Claimed),
        is_length_of_time(Length, _),
        findall(Date, member(lit(date(Date), _, _), Given), [_, _|_]),
        \+ ( member(Each, Amounts), is_length_of_time(Each, _) )
    ;   is_relative(Claim, Claimed, Kind),
        ( Kind == share -> Amounts = [_|_] ; Given = [_, _|_] ),
        \+ is_relative(Premise, Given, Kind),
        \+ repeats(Kind, Claim, Premise)
    ),
    !.

%!  reckons(+Claim:list) is semidet.
%
%   There is some premise for which Claim needs working out.

reckons(Claim) :-
    literals(Claim, Claimed),
    (   member(lit(Value, _, _), Claimed),
        ( Value = quantity(_, Unit), Unit \= unit(number, 1) ; is_length_of_time(Value, _) )
    ;   is_relative(Claim, Claimed, _)
    ),
    !.

% "The lowest" is in "the lowest monthly average".
repeats(superlative, Claim, Premise) :-
    once(after_the(Claim, _)),
    forall(after_the(Claim, Form), after_the(Premise, Form)).

after_the(Words, Form) :-
    nextto(w(the, _, _, _), w(Form, _, _, _), Words),
    amount_phrase(Form, [], superlative(_)).

is_relative(_, Literals, share) :-
    member(lit(Value, _, _), Literals),
    is_share(Value).
is_relative(Words, Literals, multiple) :-
    (   member(lit(quantity(_, unit(times, _)), _, _), Literals),
        memberchk(w(as, _, _, _), Words)
    ;   cues(Words, Cues),
        memberchk(cue(multiplied(_), _), Cues)
    ).
is_relative(Words, _, superlative) :-
    after_the(Words, Form),
    Form \== top,
    \+ ( nextto(w(Form, _, _, _), w(_, _, _, Notes), Words), memberchk(lemma(m, _), Notes) ).
is_relative(Words, _, superlative) :-
    member(Word, Words),
    word_base(Word, peak).
is_relative(Words, _, comparison) :-
    member(Word, Words),
    word_base(Word, Base),
    atom_concat(out, _, Base),
    cue_word(Base, compared(_)).
is_relative(Words, Literals, comparison) :-
    member(w(than, Start, End, _), Words),
    \+ ( member(lit(_, Span, _), Literals), within(Start-End, Span) ),
    \+ ( member(w(Form, _, Before, _), Words), Before =:= Start - 1,
         memberchk(Form, [rather, other])
       ).

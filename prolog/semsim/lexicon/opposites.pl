:- module(semsim_opposites,
          [ listed_opposite/2,          % ?Word, ?Other
            affix_opposite/3,           % +Word, -Other, -Certainty
            leaves_no_middle/2,         % +Word, +Other
            denies_state/2              % +Word, +Other
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Opposites by their affixes, and everyday ones that WordNet lacks
*/

%!  listed_opposite(?Word, ?Other) is nondet.

:- dynamic listed_opposite/2.
:- initialization(index_opposites).

index_opposites :-
    retractall(listed_opposite(_, _)),
    forall(( ( complementary(Left, Right) ; contrary(Left, Right) ),
             member(Word, Left),
             member(Other, Right)
           ),
           ( assertz(listed_opposite(Word, Other)), assertz(listed_opposite(Other, Word)) )).

%!  affix_opposite(+Word, -Other, -Certainty) is nondet.
%
%   Word is Other with a negating or an opposed affix. Certainty is `sure`, or
%   `doubtful` for a prefix that often negates nothing: inform, display, depart.

affix_opposite(Word, Other, Certainty) :-
    sub_atom(Word, 0, 2, _, Start),
    prefix(Start, Prefix, Replacement, Certainty),
    atom_concat(Prefix, Stem, Word),
    atom_length(Stem, Length),
    Length >= 4,
    atom_concat(Replacement, Stem, Other).
affix_opposite(Word, Other, sure) :-
    atom_concat(Stem, less, Word),
    (   atom_concat(Stem, ful, Other)
    ;   atom_length(Stem, Length),
        Length > 2,                     % not "unless"
        Other = Stem
    ).

% A prefix is filed under its first two letters, so that most words try none.
term_expansion(prefix(Prefix, Replacement, Certainty),
               prefix(Start, Prefix, Replacement, Certainty)) :-
    sub_atom(Prefix, 0, 2, _, Start).

prefix(un, '', sure).
prefix(non, '', sure).
prefix('non-', '', sure).
prefix(non_, '', sure).
prefix(in, '', doubtful).
prefix(im, '', doubtful).
prefix(il, '', doubtful).
prefix(ir, '', doubtful).
prefix(dis, '', doubtful).
prefix(de, '', doubtful).
prefix(ab, '', doubtful).
prefix(en, de, sure).
prefix(in, de, sure).
prefix(in, out, sure).
prefix(in, ex, sure).
prefix(im, ex, sure).
prefix(over, under, sure).
prefix(up, down, sure).
prefix(pre, post, sure).
prefix(hyper, hypo, sure).
prefix(max, min, sure).
prefix(pro, anti, sure).
prefix(on, off, sure).
prefix(white, black, sure).
prefix(allow, block, sure).

%!  leaves_no_middle(+Word, +Other) is semidet.
%
%   One of the two must hold, whatever their word class.

leaves_no_middle(Word, Other) :-
    complementary(Left, Right),
    memberchk(Word, Left),
    memberchk(Other, Right),
    !.

%!  denies_state(+Word, +Other) is semidet.
%
%   As adjectives, Word holds just where Other does not. As verbs it need not:
%   "unlock" undoes "lock", and does not deny it.

denies_state(close, open) :-
    !.
denies_state(Word, Other) :-
    (   atom_concat(Other, less, Word)
    ->  true
    ;   atom_concat(Prefix, Other, Word),
        once(prefix(_, Prefix, '', _))
    ).

% Each line sets every word of its first list against every word of its second.
complementary([true], [false]).
complementary([yes], [no]).
complementary([right, correct], [wrong]).
complementary([alive, living], [dead]).
complementary([present], [absent, missing]).
complementary([open], [closed, shut]).
complementary([on], [off]).
complementary([online], [offline]).
complementary([guilty], [innocent]).
complementary([awake], [asleep]).
complementary([safe], [dangerous]).
complementary([same, identical], [different]).
complementary([married], [single]).
complementary([public], [private]).
complementary([odd], [even]).
complementary([occupied], [vacant]).
complementary([pass, succeed], [fail]).
complementary([accept, approve], [reject]).
complementary([allow, permit], [forbid, prohibit, ban, disallow]).
complementary([include], [exclude, omit]).
complementary([remember], [forget]).
complementary([agree], [disagree]).
complementary([inside, indoors], [outside, outdoors]).

contrary([support, back, endorse, favor, favour], [oppose]).
contrary([accept, approve, grant, allow, permit, authorize, authorise],
         [reject, deny, refuse, decline, block, veto]).
contrary([confirm, admit], [deny]).
contrary([confirm], [cancel]).
contrary([add, insert, create, install], [remove, delete]).
contrary([create, build], [destroy, demolish]).
contrary([start, begin, launch, resume], [stop, end, halt, pause, suspend]).
contrary([show, reveal, display], [hide, conceal]).
contrary([raise, increase, boost], [cut, reduce, lower, decrease, slash]).
contrary([rise, increase, grow, climb, gain, jump, surge, soar],
         [fall, drop, decline, decrease, shrink, sink, plunge]).
contrary([expand, grow], [shrink, contract]).
contrary([improve], [worsen, deteriorate, degrade]).
contrary([help, benefit], [harm, hurt, hinder]).
contrary([cause], [prevent]).
contrary([praise], [criticize, criticise, condemn, blame]).
contrary([love, like, enjoy], [hate, dislike]).
contrary([win, gain, find], [lose]).
contrary([join, enter, arrive], [leave, exit, quit, depart]).
contrary([hire], [dismiss, sack]).
contrary([convict], [acquit]).
contrary([arrest, detain, capture], [release, free]).
contrary([deposit], [withdraw]).
contrary([credit], [debit]).
contrary([heat, warm], [cool, chill]).
contrary([freeze], [melt, thaw]).
contrary([absorb], [emit, release]).
contrary([attack], [defend]).
contrary([speed_up, accelerate], [slow, slow_down]).
contrary([profit, gain], [loss]).
contrary([success], [failure]).
contrary([ally, friend], [enemy]).
contrary([high], [low]).
contrary([more], [less, fewer, few]).
contrary([cheap, free], [expensive]).
contrary([easy, simple], [hard, difficult]).
contrary([full], [empty]).
contrary([new], [old]).
contrary([first], [last]).
contrary([next], [previous, last]).
contrary([best], [worst]).
contrary([better], [worse]).
contrary([up], [down]).
contrary([in], [out]).
contrary([left], [right]).
contrary([east], [west]).
contrary([north], [south]).
contrary([sleep], [wake, awake, wake_up]).
contrary([support, confirm, prove], [refute, disprove]).
contrary([protect], [endanger, threaten, neglect]).
contrary([manual], [automatic]).
contrary([manually], [automatically]).
contrary([temporary], [permanent]).
contrary([login], [logout]).
contrary([uphold], [overturn, reverse, quash]).
contrary([enact, introduce, impose], [repeal, abolish, lift, scrap]).
contrary([grant, issue], [revoke, withdraw]).
contrary([accept], [cancel]).
contrary([keep, retain, save], [discard, delete, drop]).
contrary([save], [waste, spend]).
contrary([appoint, hire, recruit], [fire, dismiss, sack, lay_off]).
contrary([promote], [demote]).
contrary([reward], [punish, penalize, penalise]).
contrary([agree], [refuse, object]).
contrary([obey, follow], [violate, ignore, disobey]).
contrary([comply], [violate, breach]).
contrary([meet, make, catch], [miss]).
contrary([open], [close, shut, shut_down]).
contrary([start], [shut_down, terminate, abort]).
contrary([connect, attach, link], [disconnect, detach, separate]).
contrary([merge, unite, join], [split, divide, separate]).
contrary([lengthen, extend], [shorten]).
contrary([enlarge, widen, expand], [reduce, narrow]).
contrary([strengthen], [weaken, undermine]).
contrary([stimulate, trigger, activate], [inhibit, suppress]).
contrary([relieve, ease, alleviate], [aggravate, worsen]).
contrary([fix, repair], [break, damage]).
contrary([recover], [deteriorate]).
contrary([advance], [retreat, postpone, delay]).
contrary([attract], [repel, deter]).
contrary([push], [pull]).
contrary([fill], [empty, drain]).
contrary([ask], [answer]).
contrary([appear], [vanish]).
contrary([live, survive], [die]).
contrary([surplus], [deficit, shortage]).
contrary([asset], [liability]).
contrary([income, revenue], [expense]).
contrary([victory, win], [defeat, loss]).
contrary([increase, rise, growth], [decrease, decline, drop, fall, reduction]).
contrary([advantage, benefit], [drawback]).
contrary([approval, acceptance], [rejection, refusal, denial]).
contrary([arrival], [departure]).
contrary([start, beginning], [end]).
contrary([top], [bottom]).
contrary([front], [back, rear]).
contrary([entrance, entry], [exit]).
contrary([peace], [war]).
contrary([good, great, excellent], [bad, poor, terrible, awful]).
contrary([happy, glad, pleased, satisfied], [sad, angry, upset, disappointed]).
contrary([polite, friendly, kind], [rude, hostile]).
contrary([fast, quick, rapid], [slow]).
contrary([quickly, rapidly, fast], [slowly]).
contrary([big, large, huge], [small, little, tiny]).
contrary([long, tall], [short]).
contrary([loud, noisy], [quiet, silent]).
contrary([clean], [dirty]).
contrary([fresh], [stale]).
contrary([real, genuine], [fake]).
contrary([simple], [complex, complicated]).
contrary([common], [rare]).
contrary([healthy], [sick, ill]).
contrary([benign], [malignant]).
contrary([harmless, beneficial], [harmful]).
contrary([busy], [idle]).
contrary([earlier], [later]).
contrary([early], [late]).
contrary([free], [paid]).
contrary([above, over], [below, under]).
contrary([before], [after]).
contrary([forward, forwards], [backward, backwards, back]).

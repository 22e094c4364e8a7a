:- module(semsim, []).

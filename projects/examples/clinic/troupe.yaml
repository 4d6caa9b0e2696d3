# A made-up case, to show how a training talk is built. It is not medical advice.
format: 1
title: The clinic
about: You are the doctor. Win a wary patient's trust, and find out what is wrong.
start: consultation
